import { entries, update } from 'idb-keyval';
import * as v from 'valibot';
import type { TowerSettings } from '../physics/preset';
import { database } from './browser-storage';

const VERSION = 1;
const BEST = v.object({ version: v.literal(VERSION), height: v.number() });

/** The tallest tower that has stood, by `bestKey`. */
export type Bests = ReadonlyMap<string, number>;

const bests = database('bests');

/**
 * A built-in preset keeps its best when it is retuned. One's own goes by its settings, so that
 * renaming it loses nothing and making it easier wins nothing.
 */
export function bestKey(settings: TowerSettings, builtInName: string | undefined): string {
  return `${settings.shape} ${builtInName ?? JSON.stringify(settings, Object.keys(settings).toSorted())}`;
}

/** Of a stored best, or `null` if it is damaged. */
export function heightOf(best: unknown): number | null {
  return v.is(BEST, best) ? best.height : null;
}

export async function recordHeight(key: string, height: number): Promise<void> {
  await update<unknown>(
    key,
    (best) => (v.is(BEST, best) && best.height >= height ? best : { version: VERSION, height }),
    bests,
  );
}

export async function readBests(): Promise<Bests> {
  const stored = await entries<string, unknown>(bests);
  return new Map(stored.flatMap(([key, best]) => (v.is(BEST, best) ? [[key, best.height]] : [])));
}
