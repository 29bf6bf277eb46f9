import type { CarbonEvent } from './log';
import type { Purpose } from './turn';

type Cause = 'activate' | 'build' | 'take' | 'event' | 'bump';

/** The blocks that were placed in a game, fallen ones too, and what each collapse was for. */
export function towerTally(log: readonly CarbonEvent[]) {
  const causes: Record<Cause, number> = { activate: 0, build: 0, take: 0, event: 0, bump: 0 };
  let blocks = 0;
  let purpose: Purpose['for'] = 'take';
  for (const event of log) {
    if (event.type === 'blocks-required') purpose = event.purpose.for;
    if (event.type === 'block-stacked') blocks++;
    if (event.type !== 'tower-collapsed') continue;
    if (event.cause === 'active') {
      blocks++;
      causes[purpose === 'audit' || purpose === 'opening' ? 'event' : purpose]++;
    } else {
      causes.bump++;
    }
  }
  return { blocks, causes };
}
