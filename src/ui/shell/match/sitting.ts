import { createContext, use } from 'react';
import type { Match } from '../../../match/match-state';
import type { GameTypes, Viewer } from '../../../rules/core/contract';
import type { GameScreen, LogLine } from '../../parts/game-screen';
import type { NamedSeat } from '../../parts/seats';

/** A match on the screen, and who is looking at it. */
export interface Sitting {
  readonly match: Match;
  readonly screen: GameScreen;
  readonly seats: readonly NamedSeat[];
  readonly viewer: Viewer;
}

export const SittingContext = createContext<Sitting | null>(null);

export function useSitting(): Sitting {
  return use(SittingContext)!;
}

export function inWords(
  { screen, seats }: Pick<Sitting, 'screen' | 'seats'>,
  events: readonly GameTypes['event'][],
): LogLine[] {
  return events.flatMap((event) => screen.describe(event, seats) ?? []);
}
