import * as v from 'valibot';
import { createStore } from 'zustand/vanilla';

export const SPEEDS = ['normal', 'fast', 'instant'] as const;
export type Speed = (typeof SPEEDS)[number];

/** A field that is missing or damaged takes its default, and the others are kept. */
const SETTINGS = v.looseObject({
  version: v.fallback(v.number(), 1),
  speed: v.fallback(v.picklist(SPEEDS), 'normal'),
  volume: v.fallback(v.pipe(v.number(), v.minValue(0), v.maxValue(1)), 0.7),
  muted: v.fallback(v.boolean(), false),
});
type Settings = v.InferOutput<typeof SETTINGS>;

const KEY = 'carbon-tower:settings';

function recall(): Settings {
  try {
    return v.parse(SETTINGS, JSON.parse(localStorage.getItem(KEY) ?? '{}'));
  } catch {
    return v.getFallbacks(SETTINGS);
  }
}

/** What this device remembers from one visit to the next. */
export const settings = createStore<Settings>(recall);

settings.subscribe((chosen) => {
  try {
    localStorage.setItem(KEY, JSON.stringify(chosen));
  } catch {
    // The choice still holds for this visit, and the autosave already warns of blocked storage.
  }
});
