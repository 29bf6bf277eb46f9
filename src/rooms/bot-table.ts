// A whole game in a room, with a bot on a connection of its own in each person's seat.

import type { BotLevel } from '../games/bot';
import { CATALOGUE } from '../games/catalogue';
import type { GameClient } from '../match/client';
import type { Thinker } from '../match/engine/bot-move';
import type { Speed } from '../match/pace';
import type { MatchSetup } from '../match/setup';
import type { Seat } from '../rules/core/contract';
import { deriveSeed } from '../rules/core/random';
import { playAsBot } from './bot-player';
import { dialler, type Dial } from './line';
import { RoomError } from './protocol';
import { openRoom, type RoomServer } from './requests';
import { enterRoom, type RoomClient } from './room-client';

const PATIENCE_MS = 60_000;
const RETRY_MS = 500;

interface BotTable {
  readonly server: RoomServer;
  readonly think: Thinker['think'];
  readonly keepSave: boolean;
  /** Aborting leaves the room, and rejects. */
  readonly signal?: AbortSignal;
  /** The rest are for measurements. So many of the first seats connect, and the server plays the others. */
  readonly connected?: number;
  readonly speed?: Speed;
  readonly pauseMs?: number;
  readonly dial?: (code: string, seat: Seat) => Dial;
  readonly onGame?: (game: GameClient) => void;
}

/** Each seat is taken, and the first starts the game and asks for its save. Any of it may be asked again. */
function takeNextStep(client: RoomClient, seat: Seat, keepSave: boolean): void {
  const { status, room, game, save } = client.store.getState();
  if (status !== 'joined' || !room) return;
  if (room.you === null) return client.sit(`Bot ${seat + 1}`, seat);
  if (seat > 0) return;
  const isFull = room.table.seats.every(
    ({ player }, at) => player !== 'human' || room.seats[at]!.taken,
  );
  if (room.gamesBegun === 0 && isFull) client.send({ type: 'start' });
  else if (keepSave && !save && game?.store.getState().result) client.send({ type: 'export' });
}

/** Tries again while the server is down. If only an answer was lost, a spare room is left to expire. */
async function patiently<T>(request: () => Promise<T>, signal?: AbortSignal): Promise<T> {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await request();
    } catch (error) {
      const isDown = error instanceof RoomError && error.reason === 'unreachable';
      if (!isDown || Date.now() > deadline || signal?.aborted) throw error;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

/** The set-up's seed is for the bots' choices alone, as the server deals. Throws a `RoomError`. */
export async function playInRoom(setup: MatchSetup, table: BotTable) {
  const {
    server,
    think,
    keepSave,
    signal,
    connected = setup.seats.length,
    speed = 'instant',
    pauseMs,
  } = table;
  const { rules, tally } = await CATALOGUE[setup.game].load();
  const seats = setup.seats.map((each, seat) =>
    seat < connected ? { ...each, player: 'human' as const, style: undefined } : each,
  );
  const open = () => openRoom(server, { ...setup, seats }, { speed, hints: false });
  const code = await patiently(open, signal);
  signal?.throwIfAborted();
  const clients = Array.from({ length: connected }, (_, seat) => {
    const dial = table.dial?.(code, seat) ?? dialler(server, code);
    return enterRoom({ dial, rules, patienceMs: PATIENCE_MS });
  });
  const states = () => clients.map(({ store }) => store.getState());
  const stopBots: (() => void)[] = [];

  await new Promise<void>((resolve, reject) => {
    signal?.addEventListener('abort', () => reject(signal.reason));

    function endIfOver(): void {
      const isOver = states().every(({ game }) => game?.store.getState().result);
      if (isOver && (!keepSave || states()[0]!.save)) resolve();
    }

    function follow(game: GameClient, seat: Seat): void {
      table.onGame?.(game);
      game.store.subscribe(({ result, failure }, before) => {
        if (failure) reject(new Error(failure));
        if (result && !before.result) takeNextStep(clients[seat]!, seat, keepSave);
        endIfOver();
      });
    }

    for (const [seat, client] of clients.entries()) {
      const { player, style } = setup.seats[seat]!;
      const seed = deriveSeed(setup.seed, seat);
      const bot = { level: player as BotLevel, style, seed, think, pauseMs, onFailure: reject };
      client.store.subscribe(({ status, trouble, room, game, rejoins }, before) => {
        if (status === 'ended') return reject(new RoomError(trouble ?? 'unreachable'));
        if (room !== before.room) takeNextStep(client, seat, keepSave);
        if (game && game !== before.game) follow(game, seat);
        // A move that was sent as the line died has to be made again.
        if (game && (game !== before.game || rejoins !== before.rejoins)) {
          stopBots[seat]?.();
          stopBots[seat] = playAsBot(game, bot);
        }
        endIfOver();
      });
    }
  }).finally(() => {
    stopBots.forEach((stop) => stop());
    for (const client of clients) client.leave();
  });

  const { game, save } = states()[0]!;
  const { result, log } = game!.store.getState();
  const rejoins = states().reduce((sum, state) => sum + state.rejoins, 0);
  return {
    result: { ...result!, ...tally?.(log), rejoins },
    save: keepSave ? JSON.stringify(save) : null,
  };
}
