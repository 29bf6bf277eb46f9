import * as v from 'valibot';
import { faults } from '../../input/faults';
import { InputError } from '../../input/input-error';
import {
  fields,
  listOfItems,
  LONGEST_NAME,
  textUpTo,
  wholeNumberIn,
  YES_OR_NO,
} from '../../input/schema';
import { readChoice, readWholeNumber } from '../../input/typed-values';
import { LARGEST_HEAD_START } from '../../rules/carbon/terms';
import { roundOf } from '../../rules/carbon/turn-order';
import { BOT_LEVELS } from '../bot';
import type { CatalogueEntry, Choice } from '../entry';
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

/** Our variants, as a set-up holds them. */
export interface VariantChoices {
  readonly quick?: boolean;
  /** By seat: the green plants that it begins with. */
  readonly headStart?: readonly number[];
}

const QUICK: Choice<boolean> = {
  schema: YES_OR_NO,
  // A bare `&quick` has no text.
  fromLink: (text) => ['1', 'true'].includes(readChoice(text || '1', ['1', '0', 'true', 'false'])),
};

function checkOneEach(levels: readonly number[], seats: number): void {
  if (levels.length !== seats) throw new InputError(faults.choice.oneEach(seats, '0'));
}

const HEAD_START: Choice<readonly number[]> = {
  schema: listOfItems(wholeNumberIn(0, LARGEST_HEAD_START), 1, 4),
  checkSeats: checkOneEach,
  fromLink(text, seats) {
    const levels = text.split(',').map((level) => readWholeNumber(level, 0, LARGEST_HEAD_START));
    checkOneEach(levels, seats);
    return levels;
  },
};

/** What the entries of the tower games have in common. */
export const CARBON_ENTRY: Omit<CatalogueEntry, 'shape' | 'load'> = {
  fewestSeats: 2,
  mostSeats: 4,
  bots: BOT_LEVELS,
  choices: {
    // Its full schema loads with the game, which checks it in `options`.
    scenario: { schema: v.unknown(), fewestSeats: 1 },
    daily: { schema: DAILY },
    quick: QUICK,
    headStart: HEAD_START,
  },
  rivals: RIVALS,
  fileKind: 'deck',
  roundOf: (state, seats) => (v.is(WITH_TURN, state) ? roundOf(state.turn, seats) : undefined),
};
