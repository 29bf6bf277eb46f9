// One game of `simulate --server`: a room, and a bot on a connection of its own for each seat.

import type { BotLevel } from '../games/bot';
import { CATALOGUE } from '../games/catalogue';
import { InputError } from '../input/input-error';
import type { Thinker } from '../match/engine/bot-move';
import type { MatchSetup } from '../match/setup';
import { playAsBot } from '../rooms/bot-player';
import { dialler } from '../rooms/line';
import { RoomError, type Trouble } from '../rooms/protocol';
import { openRoom, type RoomServer } from '../rooms/requests';
import { enterRoom, type RoomClient } from '../rooms/room-client';
import { deriveSeed } from '../rules/core/random';

const PATIENCE_MS = 60_000;

const TROUBLES: Partial<Record<Trouble, string>> = {
  unreachable: 'does not answer',
  'no-server': 'has no rooms; they need `carbon-tower serve`',
  'no-such-room': 'has lost a room',
};

/** Takes the seat, and has the first one start the game. Any of it may need asking for again. */
function getSeated(client: RoomClient, seat: number, keepSave: boolean): void {
  const { status, room, game, save } = client.store.getState();
  if (status !== 'joined' || !room) return;
  if (room.you === null) client.sit(`Bot ${seat + 1}`, seat);
  else if (seat > 0) return;
  else if (room.gamesBegun === 0 && room.seats.every(({ taken }) => taken)) {
    client.send({ type: 'start' });
  } else if (keepSave && !save && game?.store.getState().result) client.send({ type: 'export' });
}

async function play(
  server: RoomServer,
  setup: MatchSetup,
  think: Thinker['think'],
  keepSave: boolean,
) {
  const game = await CATALOGUE[setup.game].load();
  const seats = setup.seats.map(
    ({ hand, handicap }) => ({ player: 'human', name: '', hand, handicap }) as const,
  );
  const code = await openRoom(server, { ...setup, seats }, { speed: 'instant', hints: false });
  const dial = dialler(server, code);
  const clients = seats.map(() => enterRoom({ dial, rules: game.rules, patienceMs: PATIENCE_MS }));
  const stopBots: (() => void)[] = [];

  await new Promise<void>((resolve, reject) => {
    function endIfOver(): void {
      const states = clients.map(({ store }) => store.getState());
      const isOver = states.every((state) => state.game?.store.getState().result);
      if (isOver && (!keepSave || states[0]!.save)) resolve();
    }

    for (const [seat, client] of clients.entries()) {
      const { player, style } = setup.seats[seat]!;
      const seed = deriveSeed(setup.seed, seat);
      const bot = { level: player as BotLevel, style, seed, think, onFailure: reject };
      client.store.subscribe((now, before) => {
        if (now.status === 'ended') return reject(new RoomError(now.trouble ?? 'unreachable'));
        if (now.room !== before.room) getSeated(client, seat, keepSave);
        // A move that was sent as the line died has to be made again.
        if (now.game && (now.game !== before.game || now.rejoins !== before.rejoins)) {
          stopBots[seat]?.();
          stopBots[seat] = playAsBot(now.game, bot);
        }
        if (now.game && now.game !== before.game) {
          now.game.store.subscribe(({ result, failure }, earlier) => {
            if (failure) reject(new Error(failure));
            if (result && !earlier.result) getSeated(client, seat, keepSave);
            endIfOver();
          });
        }
        endIfOver();
      });
    }
  }).finally(() => {
    for (const stop of stopBots) stop?.();
    for (const client of clients) client.leave();
  });

  const states = clients.map(({ store }) => store.getState());
  const { result, log } = states[0]!.game!.store.getState();
  const rejoins = states.reduce((sum, state) => sum + state.rejoins, 0);
  return {
    result: { ...result!, ...game.tally?.(log), rejoins },
    save: keepSave ? JSON.stringify(states[0]!.save) : null,
  };
}

/** The set-up's seed is for the bots' choices alone. The server deals from a key of its own. */
export function playInRoom(
  url: URL,
  setup: MatchSetup,
  think: Thinker['think'],
  keepSave: boolean,
) {
  const server = { url: url.href.replace(/\/?$/, '/'), build: BUILD_NAME };
  return play(server, setup, think, keepSave).catch((error: unknown) => {
    if (!(error instanceof RoomError)) throw error;
    const cause = TROUBLES[error.reason] ?? `refuses: ${error.message}`;
    throw new InputError(`--server: ${server.url} ${cause}`);
  });
}
