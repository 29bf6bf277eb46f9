import { create } from 'zustand';
import { GAME_IDS, type GameId } from '../../games/catalogue';
import type { Shape } from '../../physics/block';
import type { Daily } from '../../solo/daily';
import type { MatchSource } from '../../storage/saves/open-match';

type Place =
  | { readonly screen: 'shelf' }
  | { readonly screen: 'workshop'; readonly query: string }
  | { readonly screen: 'challenges'; readonly at: string }
  | { readonly screen: 'daily'; readonly query: string }
  | { readonly screen: 'room'; readonly query: string }
  | { readonly screen: 'guide'; readonly game: string }
  | { readonly screen: 'match'; source: MatchSource };

interface Route {
  readonly place: Place;
  /** Counts navigations, so that going to the same place again starts it afresh. */
  readonly visit: number;
}

function placeAt(query: string): Place {
  const params = new URLSearchParams(query);
  if (params.has('room')) return { screen: 'room', query };
  const id = params.get('save');
  if (id !== null) return { screen: 'match', source: { from: 'save', id } };
  const challenge = params.get('challenge');
  if (challenge !== null) return { screen: 'match', source: { from: 'challenge', id: challenge } };
  if (params.has('workshop')) return { screen: 'workshop', query };
  if (params.has('game')) return { screen: 'match', source: { from: 'link', query } };
  const game = params.get('guide');
  if (game !== null) return { screen: 'guide', game };
  const at = params.get('challenges');
  if (at !== null) return { screen: 'challenges', at };
  if (params.has('daily')) return { screen: 'daily', query };
  if (params.has('lab')) return { screen: 'workshop', query };
  if (params.has('stack')) return { screen: 'match', source: { from: 'stack', query } };
  return { screen: 'shelf' };
}

export const useRoute = create<Route>(() => ({ place: placeAt(location.search), visit: 0 }));

function arrive(place: Place): void {
  useRoute.setState(({ visit }) => ({ place, visit: visit + 1 }));
  scrollTo(0, 0);
}

let guard: { readonly address: string; readonly ask: () => void } | null = null;

/** Until the returned function is called, Back and Forward stay here and call `ask`. */
export function guardHistory(ask: () => void): () => void {
  guard = { address: location.href, ask };
  return () => {
    guard = null;
  };
}

addEventListener('popstate', () => {
  if (guard) {
    history.pushState(null, '', guard.address);
    guard.ask();
  } else {
    arrive(placeAt(location.search));
  }
});

/** The game whose set-up form was open when this entry of the history was left or reloaded. */
export function setUpInHistory(): GameId | undefined {
  return GAME_IDS.find((game) => game === history.state?.setUp);
}

export function putSetUpInHistory(game: GameId | undefined): void {
  history.replaceState(game ? { setUp: game } : null, '');
}

export function goToShelf(): void {
  history.pushState(null, '', location.pathname);
  arrive({ screen: 'shelf' });
}

export function goToWorkshop(query = '?workshop'): void {
  history.pushState(null, '', query);
  arrive({ screen: 'workshop', query });
}

export function goToLab({ presetCode, shape }: { presetCode: string; shape: Shape }): void {
  goToWorkshop(`?lab&preset=${presetCode}&shape=${shape}`);
}

export function goToFreeStacking(): void {
  history.pushState(null, '', '?stack');
  arrive(placeAt(location.search));
}

/** The map opens at this challenge, or else at the next to be won. */
export function goToChallenges(at?: string): void {
  history.pushState(null, '', at ? `?challenges=${at}` : '?challenges');
  arrive(placeAt(location.search));
}

/** The calendar opens at today unless a day is given, with the focus on this kind of daily. */
export function goToDaily({ day, kind }: Partial<Daily> = {}): void {
  history.pushState(null, '', `?daily${day ? `=${day}` : ''}${kind === 'tower' ? '&tower' : ''}`);
  arrive(placeAt(location.search));
}

export function goToGuide(game: GameId): void {
  history.pushState(null, '', `?${new URLSearchParams({ guide: game })}`);
  arrive({ screen: 'guide', game });
}

/** Back leads to the shelf, and neither to the form that opened it nor to another way into a room. */
export function goToRoom(query: string): void {
  putSetUpInHistory(undefined);
  history[useRoute.getState().place.screen === 'room' ? 'replaceState' : 'pushState'](
    null,
    '',
    query,
  );
  arrive({ screen: 'room', query });
}

/** The new history entry gets its address from `showSaveAddress`, once the game is open. */
export function goToMatch(source: MatchSource): void {
  // Back from a game leads to the shelf, and not to the form that started it.
  putSetUpInHistory(undefined);
  history.pushState(null, '');
  arrive({ screen: 'match', source });
}

/** For a game that takes the place of the one on the screen, to which Back cannot return. */
export function replaceMatch(source: MatchSource): void {
  arrive({ screen: 'match', source });
}

export function showSaveAddress(id: string): void {
  history.replaceState(null, '', `?${new URLSearchParams({ save: id })}`);
}
