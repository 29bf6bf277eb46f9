// What the Tower Lab keeps without being asked: presets that were never saved, and the last hand
// that it measured.

import * as v from 'valibot';
import { makePresetCode, parsePresetCode } from '../files/preset-link';
import { HANDICAP_NAMES } from '../hands/handicaps';
import { SHAPES, type Shape } from '../physics/block';
import type { Preset } from '../physics/preset';
import { PRESET_NAMES } from '../physics/presets';
import { persistedStore } from './persisted-store';

function opens(code: string): boolean {
  try {
    parsePresetCode(code);
    return true;
  } catch {
    return false;
  }
}

const DRAFT = v.object({
  /** The preset, as in a link. */
  code: v.pipe(v.string(), v.check(opens)),
  /** The side of it that was being worked on. */
  shape: v.picklist(SHAPES),
  changedAt: v.number(),
});
type Draft = v.InferOutput<typeof DRAFT>;

/** Wider than any error that can be measured, and narrow enough for a simulated hand to finish. */
const MEASURE = v.pipe(v.number(), v.minValue(-100), v.maxValue(100));

const ADVICE = v.object({
  predictions: v.pipe(
    v.array(
      v.object({
        preset: v.picklist(PRESET_NAMES),
        median: v.object({ value: v.number(), low: v.number(), high: v.number() }),
      }),
    ),
    v.readonly(),
  ),
  preset: v.picklist(PRESET_NAMES),
  handicap: v.picklist(HANDICAP_NAMES),
  helped: v.number(),
  par: v.number(),
});

const HAND = v.object({
  shape: v.picklist(SHAPES),
  /** How many blocks it was fitted to. */
  blocks: v.number(),
  skill: v.object({
    aimError: MEASURE,
    timingError: MEASURE,
    reactionLag: MEASURE,
    anticipation: MEASURE,
    releaseError: MEASURE,
    balancing: MEASURE,
  }),
  /** `null` until its towers have been built. */
  advice: v.fallback(v.nullable(ADVICE), null),
  measuredAt: v.number(),
});
export type MeasuredHand = v.InferOutput<typeof HAND>;

export const LAB_WORK = v.looseObject({
  version: v.fallback(v.number(), 1),
  /** The latest first. One that is damaged does not cost the others. */
  drafts: v.pipe(
    v.fallback(v.array(v.unknown()), []),
    v.transform((drafts) => drafts.filter((draft) => v.is(DRAFT, draft))),
  ),
  hand: v.fallback(v.nullable(HAND), null),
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

/** The drafts of both, and the hand that was measured later. */
export function mergeLabWork(here: LabWork, restored: LabWork): LabWork {
  const known = new Set(here.drafts.map(({ code }) => code));
  const drafts = [...here.drafts, ...restored.drafts.filter(({ code }) => !known.has(code))];
  const measuredAt = ({ hand }: LabWork) => hand?.measuredAt ?? -Infinity;
  return {
    ...here,
    drafts: drafts.toSorted((a, b) => b.changedAt - a.changedAt),
    hand: measuredAt(restored) > measuredAt(here) ? restored.hand : here.hand,
  };
}
