import * as v from 'valibot';
import type { GameId } from '../games/catalogue';
import { persistedStore } from './persisted-store';

/** The games whose guide has been followed to its end on this device. */
export const finishedGuides = persistedStore(
  'guides',
  v.object({ games: v.fallback(v.array(v.string()), []) }),
);

export function finishGuide(game: GameId): void {
  finishedGuides.setState(({ games }) => ({ games: [...new Set([...games, game])] }));
}
