// What the workshop keeps without being asked: presets that were never saved, the last hand that it
// measured, and the Game Lab's set-ups.

import * as v from 'valibot';
import { makePresetCode, parsePresetCode } from '../files/preset-link';
import { BOT_LEVELS } from '../games/bot';
import { TOWER_GAME_IDS } from '../games/catalogue';
import { HAND_LEVELS } from '../hands/hand';
import { HANDICAP_NAMES } from '../hands/handicaps';
import { wholeNumberIn } from '../input/schema';
import { LARGEST_SEED } from '../input/typed-values';
import { LONGEST_HEAD_START } from '../match/head-start';
import { SHAPES, type Shape } from '../physics/block';
import type { Preset } from '../physics/preset';
import { RELEASES } from './people/person';
import { persistedStore } from './persisted-store';

function opens(code: string): boolean {
  try {
    parsePresetCode(code);
    return true;
  } catch {
    return false;
  }
}

/** A preset, as in a link. */
const PRESET_CODE = v.pipe(v.string(), v.check(opens));

const DRAFT = v.object({
  code: PRESET_CODE,
  /** The side of it that was being worked on. */
  shape: v.picklist(SHAPES),
  changedAt: v.number(),
});
type Draft = v.InferOutput<typeof DRAFT>;

/** Wider than any error that can be measured, and narrow enough for a simulated hand to finish. */
const MEASURE = v.pipe(v.number(), v.minValue(-100), v.maxValue(100));

const SKILL = v.object({
  aimError: MEASURE,
  timingError: MEASURE,
  reactionLag: MEASURE,
  anticipation: MEASURE,
  releaseError: MEASURE,
  balancing: MEASURE,
});

const HAND = v.object({
  shape: v.picklist(SHAPES),
  /** How many blocks it was fitted to. */
  blocks: v.number(),
  skill: SKILL,
  /** Its blocks, until a person has been given them. */
  releases: v.optional(RELEASES, []),
  measuredAt: v.number(),
});
export type MeasuredHand = v.InferOutput<typeof HAND>;

const TRIED_SEAT = v.object({
  player: v.picklist(BOT_LEVELS.filter((level) => level !== 'random')),
  style: v.optional(v.string()),
  hand: v.picklist(HAND_LEVELS),
  /** Whose hand stacks in place of that one. */
  person: v.optional(v.object({ name: v.string(), skill: SKILL })),
  help: v.picklist(HANDICAP_NAMES),
  headStart: wholeNumberIn(0, LONGEST_HEAD_START),
});

const TRIED_SET_UP = v.object({
  /** The id of one's own deck. */
  deck: v.nullable(v.string()),
  preset: PRESET_CODE,
  quick: v.boolean(),
  seats: v.pipe(v.array(TRIED_SEAT), v.minLength(2), v.maxLength(4)),
  seed: wholeNumberIn(0, LARGEST_SEED),
});
export type TriedSetUp = v.InferOutput<typeof TRIED_SET_UP>;

/** How many games of each set-up the Game Lab can be asked for. */
export const GAME_COUNTS = [20, 50, 100, 200, 500, 1000, 2000] as const;

const SET_UPS = v.object({
  game: v.picklist(TOWER_GAME_IDS),
  sides: v.tuple([TRIED_SET_UP, TRIED_SET_UP]),
  games: v.picklist(GAME_COUNTS),
  tower: v.picklist(['physics', 'odds']),
});
export type GameLabSetUps = v.InferOutput<typeof SET_UPS>;

export const LAB_WORK = v.looseObject({
  version: v.fallback(v.number(), 1),
  /** The latest first. One that is damaged does not cost the others. */
  drafts: v.pipe(
    v.fallback(v.array(v.unknown()), []),
    v.transform((drafts) => drafts.filter((draft) => v.is(DRAFT, draft))),
  ),
  hand: v.fallback(v.nullable(HAND), null),
  setUps: v.fallback(v.nullable(SET_UPS), null),
});
type LabWork = v.InferOutput<typeof LAB_WORK>;

export const labWork = persistedStore('lab-work', LAB_WORK);

function draftsWithout(...presets: Preset[]): Draft[] {
  const codes = presets.map(makePresetCode);
  return labWork.getState().drafts.filter(({ code }) => !codes.includes(code));
}

/** Keeps an unsaved preset, in place of the `earlier` one that it was made from. */
export function keepDraft(preset: Preset, shape: Shape, earlier = preset): void {
  const draft = { code: makePresetCode(preset), shape, changedAt: Date.now() };
  labWork.setState({ drafts: [draft, ...draftsWithout(preset, earlier)] });
}

export function dropDraft(preset: Preset): void {
  labWork.setState({ drafts: draftsWithout(preset) });
}

/** The drafts of both, the hand that was measured later, and this device's set-ups if it has any. */
export function mergeLabWork(here: LabWork, restored: LabWork): LabWork {
  const known = new Set(here.drafts.map(({ code }) => code));
  const drafts = [...here.drafts, ...restored.drafts.filter(({ code }) => !known.has(code))];
  const measuredAt = ({ hand }: LabWork) => hand?.measuredAt ?? -Infinity;
  return {
    ...here,
    drafts: drafts.toSorted((a, b) => b.changedAt - a.changedAt),
    hand: measuredAt(restored) > measuredAt(here) ? restored.hand : here.hand,
    setUps: here.setUps ?? restored.setUps,
  };
}
