// How strongly each level follows each style. A taste that costs the regular little can ruin a
// weaker bot, or mend its mistakes, so these are tuned until no style wins much more than another:
// `npm run measure:balance -- --part casual-styles`, and so on for each level.

import type { Terms } from '../../../rules/carbon/terms';
import type { BotLevel } from '../../bot';
import type { StyleId } from '../rivals';

type Zeal = Partial<Record<BotLevel, Record<StyleId, number>>>;

const ZEAL: Zeal = {
  novice: { coal: 0.5, green: 0.1, traps: 1, nuclear: 0.12, events: 1, 'big-cities': 0.13 },
  learner: { coal: 0.6, green: 0.12, traps: 0.5, nuclear: 0.2, events: 0.45, 'big-cities': 0.13 },
  casual: { coal: 0.35, green: 2, traps: 3, nuclear: 0.3, events: 0.6, 'big-cities': 0.15 },
  regular: { coal: 1, green: 1, traps: 1, nuclear: 0.7, events: 1, 'big-cities': 1 },
  expert: { coal: 1.3, green: 0.6, traps: 1, nuclear: 0.55, events: 4, 'big-cities': 1 },
};

const COSTLY_FALL_ZEAL: Zeal = {
  novice: { coal: 1, green: 0.2, traps: 1, nuclear: 1, events: 0.35, 'big-cities': 1 },
  learner: { coal: 0.6, green: 1.8, traps: 8, nuclear: 0.2, events: 0.5, 'big-cities': 0.15 },
  casual: { coal: 0.4, green: 0.6, traps: 7, nuclear: 0.5, events: 0.3, 'big-cities': 0.2 },
  regular: { coal: 1, green: 1, traps: 1, nuclear: 0.7, events: 1, 'big-cities': 1 },
  expert: { coal: 0.8, green: 0.7, traps: 1, nuclear: 0.55, events: 2.6, 'big-cities': 1.15 },
};

/** A random bot follows no style. */
export function zealOf({ culpritMissesTurn }: Terms, level: BotLevel, id: StyleId): number {
  return (culpritMissesTurn ? COSTLY_FALL_ZEAL : ZEAL)[level]?.[id] ?? 0;
}
