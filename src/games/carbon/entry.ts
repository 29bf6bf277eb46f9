import * as v from 'valibot';
import { fields, LONGEST_NAME, textUpTo, YES_OR_NO } from '../../input/schema';
import { roundOf } from '../../rules/carbon/turn-order';
import { BOT_LEVELS } from '../bot';
import type { CatalogueEntry } from '../entry';
import { RIVALS } from './rivals';

const WITH_TURN = v.object({ turn: v.object({ number: v.number() }) });

/** What the set-up of a daily notes about it. The rules never look at it. */
const DAILY = fields({
  /** The id of the game's twist. A tower has none. */
  twist: v.optional(textUpTo(LONGEST_NAME)),
  /** It was begun after its day. */
  late: v.optional(YES_OR_NO),
});

export type DailyNote = v.InferOutput<typeof DAILY>;

/** What the entries of the tower games have in common. */
export const CARBON_ENTRY: Omit<CatalogueEntry, 'shape' | 'load'> = {
  fewestSeats: 2,
  mostSeats: 4,
  bots: BOT_LEVELS,
  choices: {
    // Its full schema loads with the game, which checks it in `options`.
    scenario: { schema: v.unknown(), fewestSeats: 1 },
    daily: { schema: DAILY },
  },
  rivals: RIVALS,
  fileKind: 'deck',
  roundOf: (state, seats) => (v.is(WITH_TURN, state) ? roundOf(state.turn, seats) : undefined),
};
