// This tab's way into a room: which seat is its own, and keeping that seat for the next time.

import { CATALOGUE, GAME_IDS, type GameId } from '../../games/catalogue';
import { CODE } from '../../rooms/codes';
import { IDLE_MS } from '../../rooms/limits';
import { dialler } from '../../rooms/line';
import { RoomError } from '../../rooms/protocol';
import { lookAtRoom, recallRoom } from '../../rooms/requests';
import { enterRoom, type RoomClient, type RoomState } from '../../rooms/room-client';
import { chooseSeatForTab, keepRoom, secretsFor } from '../../storage/kept-rooms';
import { BOXES } from '../games/boxes';
import type { GameScreen } from '../kit/game-screen';
import { linkedSecret, OWN_SERVER } from './addresses';

export interface Visit {
  readonly code: string;
  /** This tab is the shared screen, or has chosen to watch. */
  readonly isScreen: boolean;
  readonly client: RoomClient;
  readonly screen: GameScreen;
  /** It came by a private link whose seat has been given up. */
  readonly linkIsStale: boolean;
  /** Whether storage has taken the seat's secret. */
  isKept(): boolean;
}

async function findSeat(code: string, secrets: readonly string[]) {
  if (!CODE.test(code)) throw new RoomError('no-such-room');
  for (const secret of secrets) {
    const summary = await recallRoom(OWN_SERVER, code, secret);
    if (summary) return { secret, game: summary.game };
  }
  return { game: (await lookAtRoom(OWN_SERVER, code)).game };
}

/** A new secret is in the store before it is sent, and so is kept by then. */
function keepSeat({ store }: RoomClient, code: string, game: GameId): Visit['isKept'] {
  let isKept = true;

  function keep({ secret, room, game: playing }: RoomState): void {
    const name = room?.table.seats[room.you ?? -1]?.name;
    const isOnShelf = !playing?.store.getState().result;
    if (secret) chooseSeatForTab(code, secret);
    isKept = keepRoom({ code, game, secret, name, expiresAt: Date.now() + IDLE_MS, isOnShelf });
  }

  keep(store.getState());
  store.subscribe((now, before) => {
    const isNewGame = now.game !== before.game;
    if (isNewGame || now.secret !== before.secret || now.room?.you !== before.room?.you) keep(now);
    if (!isNewGame) return;
    now.game?.store.subscribe(({ result }, earlier) => {
      if (result && !earlier.result) keep(store.getState());
    });
  });
  return () => isKept;
}

/** Loads all that the room needs, and gives the function that goes in. Throws a `RoomError`. */
export async function prepareVisit(code: string, isScreen: boolean): Promise<() => Visit> {
  const linked = linkedSecret();
  const secrets = isScreen ? [] : [...(linked ? [linked] : []), ...secretsFor(code)];
  const { secret, game } = await findSeat(code, secrets);
  if (!GAME_IDS.includes(game)) throw new RoomError('other-build');
  const [{ rules }, screen] = await Promise.all([CATALOGUE[game].load(), BOXES[game].open()]);
  return () => {
    const client = enterRoom({ dial: dialler(OWN_SERVER, code), rules, secret });
    const linkIsStale = linked !== undefined && secret === undefined;
    return { code, isScreen, client, screen, linkIsStale, isKept: keepSeat(client, code, game) };
  };
}
