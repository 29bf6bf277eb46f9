// The form of a save. Whether its parts agree with each other is checked in save.ts.

import * as v from 'valibot';
import { BOT_LEVELS } from '../games/bot';
import { CATALOGUE, choiceKeysOf, GAME_IDS } from '../games/catalogue';
import { HAND_LEVELS } from '../hands/hand';
import { BLOCKS_REMEMBERED } from '../hands/learn-hand';
import { faults } from '../input/faults';
import {
  fields,
  isRecord,
  listOfItems,
  LONGEST_NAME,
  numberIn,
  oneOf,
  textUpTo,
  wholeNumberIn,
  YES_OR_NO,
} from '../input/schema';
import { LARGEST_SEED } from '../input/typed-values';
import { LONGEST_INPUT_TICKS, ticksOf } from '../match/input-log';
import { CONTROLS, HANDICAP, LOOK, PLACING, RELEASE } from '../match/schemas';
import { BLOCKS_IN_BOX } from '../physics/units';
import { PRESET_FILE } from './preset-file';

/** Version 2 only adds keys, so one schema reads both. */
export const SAVE_VERSION = 2;

const SEAT = v.pipe(
  fields({
    player: oneOf(['human', ...BOT_LEVELS]),
    name: textUpTo(LONGEST_NAME),
    hand: v.nullable(oneOf(HAND_LEVELS)),
    handicap: HANDICAP,
    style: v.optional(textUpTo(LONGEST_NAME)),
    person: v.optional(textUpTo(LONGEST_NAME)),
    look: v.optional(LOOK),
    learnt: v.optional(listOfItems(RELEASE, 0, BLOCKS_REMEMBERED)),
  }),
  v.check(({ player, hand }) => player === 'human' || hand !== null, faults.save.handless),
);

export const POSES = listOfItems(listOfItems(numberIn(-1000, 1000), 7, 7), 0, BLOCKS_IN_BOX);
const TAGGED = v.looseObject({ type: textUpTo(LONGEST_NAME) }, faults.save.noType);

const INPUT_LOG = v.pipe(
  listOfItems(
    fields({
      ...CONTROLS,
      ticks: wholeNumberIn(1, LONGEST_INPUT_TICKS),
    }),
    0,
    LONGEST_INPUT_TICKS,
  ),
  v.check(
    (handwork) => ticksOf(handwork) <= LONGEST_INPUT_TICKS,
    faults.save.longInputLog(LONGEST_INPUT_TICKS),
  ),
);

const OUTCOME = {
  type: v.string(),
  seat: v.unknown(),
  outcome: oneOf(['stood', 'collapsed']),
  release: v.optional(RELEASE),
};
const STOOD = fields({ ...OUTCOME, blocks: POSES });
const RERUN = fields({ inputs: v.optional(INPUT_LOG), placing: v.optional(PLACING) });
const COLLAPSED = fields({ ...OUTCOME, why: v.unknown(), rerun: v.optional(RERUN) });

/** A seat's move has its game's schema. The rules never look inside the tower's, which a replay will draw. */
const MOVE = v.lazy((move) => {
  if (!isRecord(move) || (move.type !== 'stack' && move.type !== 'bump')) return TAGGED;
  return 'why' in move || move.outcome === 'collapsed' ? COLLAPSED : STOOD;
});

/** Any game's own choices stand beside the common ones, and the game's entry checks them. */
export const CHOICE_KEYS = [...new Set(Object.values(CATALOGUE).flatMap(choiceKeysOf))];

export const SETUP = fields(
  {
    game: oneOf(GAME_IDS),
    seats: listOfItems(SEAT, 1, 6),
    preset: PRESET_FILE,
    first: v.optional(wholeNumberIn(0, 5)),
    choicesWait: v.optional(YES_OR_NO),
    openHands: v.optional(YES_OR_NO),
    helped: v.optional(listOfItems(wholeNumberIn(0, 5), 1, 6)),
    branchedAt: v.optional(wholeNumberIn(0, Number.MAX_SAFE_INTEGER)),
    seed: wholeNumberIn(0, LARGEST_SEED),
    key: v.optional(v.pipe(textUpTo(64), v.regex(/^[\da-f]{64}$/, faults.save.notAKey))),
  },
  CHOICE_KEYS,
);

export const SAVE = fields({
  kind: v.literal('save'),
  version: wholeNumberIn(1, SAVE_VERSION),
  setup: SETUP,
  record: fields({
    revision: wholeNumberIn(1, Number.MAX_SAFE_INTEGER),
    options: v.looseObject({ seats: v.unknown() }, faults.save.noSeats),
    state: v.unknown(),
    // No rule bounds the length of a game, so nothing here may.
    moves: listOfItems(MOVE, 0, Infinity),
    events: listOfItems(TAGGED, 0, Infinity),
    handwork: v.optional(INPUT_LOG),
    placing: v.optional(PLACING),
    wreck: v.optional(fields({ built: POSES, falling: POSES })),
  }),
});
