import type { GameId } from '../../games/catalogue';
import { IDLE_MS } from '../../rooms/limits';
import type { RoomClient, RoomState } from '../../rooms/room-client';
import { chooseSeatForTab, keepRoom } from '../../storage/kept-rooms';

/**
 * Has the browser keep this room and its seat. A new secret is in the store before it is sent, and
 * so is kept by then. The returned function tells whether storage took it.
 */
export function keepSeat({ store }: RoomClient, code: string, game: GameId): () => boolean {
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
