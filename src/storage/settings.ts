import * as v from 'valibot';
import { SPEEDS } from '../match/pace';
import { persistedStore } from './persisted-store';

/** A field that is missing or damaged takes its default, and the others are kept. */
const SETTINGS = v.looseObject({
  version: v.fallback(v.number(), 1),
  speed: v.fallback(v.picklist(SPEEDS), 'normal'),
  volume: v.fallback(v.pipe(v.number(), v.minValue(0), v.maxValue(1)), 0.7),
  muted: v.fallback(v.boolean(), false),
  /** Rivals react to what happens. */
  remarks: v.fallback(v.boolean(), true),
});

export const settings = persistedStore('settings', SETTINGS);

/** The tag is empty until a language is chosen, and the browser's holds. */
export const chosenLanguage = persistedStore(
  'language',
  v.looseObject({ tag: v.fallback(v.string(), '') }),
);
