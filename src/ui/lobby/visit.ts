// This tab's way into a room: which seat is its own, and keeping that seat for the next time.

import { CATALOGUE, GAME_IDS } from '../../games/catalogue';
import { CODE } from '../../rooms/codes';
import { dialler } from '../../rooms/line';
import { RoomError } from '../../rooms/protocol';
import { lookAtRoom, recallRoom } from '../../rooms/requests';
import { enterRoom, type RoomClient } from '../../rooms/room-client';
import { secretsFor } from '../../storage/kept-rooms';
import { BOXES } from '../games/boxes';
import type { GameScreen } from '../kit/game-screen';
import { linkedSecret, OWN_SERVER } from './addresses';
import { keepSeat } from './keep-seat';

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
