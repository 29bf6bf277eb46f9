import { createContext, use, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { ClientState, GameClient } from '../../match/client';
import type { GameTypes, Viewer } from '../../rules/core/contract';
import type { LocalGame } from '../../storage/saves/local-game';
import type { GameScreen, LogLine } from '../kit/game-screen';
import type { NamedSeat } from '../kit/seats';

/** A room's own parts. They come from outside, so that a local game loads nothing for them. */
interface RoomParts {
  /** `null` on a shared screen. */
  readonly seat: Viewer;
  readonly isOnline: boolean;
  /** Under the table. */
  readonly bar: ReactNode;
  /** In place of what speaks of a pause. */
  readonly menu: { readonly title: string; readonly resume: string; readonly about: ReactNode };
  /** For the ending: the button, and who has pressed theirs. */
  readonly rematch: (describedBy: string) => ReactNode;
  readonly readiness: ReactNode;
}

/** A game as the screens around its table know it. Either this page hosts it, or a room does. */
export interface PlayedGame {
  readonly client: GameClient;
  /** The whole game, secrets and all. A room hands it over when it has ended. */
  readonly local?: LocalGame | undefined;
  readonly room?: RoomParts;
}

/** The game that is on the screen. */
export interface Sitting {
  readonly game: PlayedGame;
  readonly screen: GameScreen;
  readonly seats: readonly NamedSeat[];
}

export const SittingContext = createContext<Sitting | null>(null);

export function useSitting(): Sitting {
  return use(SittingContext)!;
}

/** What the host has told this screen. */
export function useTold(): ClientState {
  return useStore(useSitting().game.client.store);
}

/** These events as an onlooker sees them. */
export function asOnlooker({ game }: Sitting, events: readonly GameTypes['event'][]) {
  return events.map((event) => game.client.rules.viewEvent(event, null));
}

export function inWords(
  { screen, seats }: Pick<Sitting, 'screen' | 'seats'>,
  events: readonly GameTypes['event'][],
): LogLine[] {
  return events.flatMap((event) => screen.describe(event, seats) ?? []);
}
