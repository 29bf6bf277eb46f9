import type { TableSetup } from '../../match/setup';
import { PRESETS } from '../../physics/presets';
import { LEARNER } from '../kit/guide';

/** The same players, with the real cards and a forgiving tower. */
export function firstRealGame({ game, seats }: TableSetup, assisted: boolean): TableSetup {
  const learner = seats[LEARNER]!;
  const hand = assisted ? learner.hand : null;
  return { game, seats: seats.with(LEARNER, { ...learner, hand }), preset: PRESETS.easier };
}
