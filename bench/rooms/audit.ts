// Plays games in rooms while something goes wrong, and holds what was said against what was kept.

import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { checkSave } from '../../src/files/save';
import { CATALOGUE, GAME_IDS } from '../../src/games/catalogue';
import { answerBot } from '../../src/match/engine/bot-move';
import { isTowerMove, retrace } from '../../src/match/engine/record';
import { seatFor } from '../../src/match/seat';
import { PRESETS } from '../../src/physics/presets';
import { playInRoom } from '../../src/rooms/bot-table';
import { CHANNEL } from '../../src/rooms/protocol';

export const tableOf = (game, seed, count = 3) => ({
  game,
  seats: Array(count).fill(seatFor('novice')),
  preset: PRESETS.standard,
  seed,
});

/** Notes each move that goes down the line, and sends the last one again after every rejoin. */
function resending(dial, sent: Set<string>) {
  let last;
  return async (secret, listener) => {
    const line = await dial(secret, listener);
    if (last) line.send(CHANNEL.game, last);
    function send(channel, text) {
      if (text.startsWith('{"type":"play"')) sent.add((last = text));
      line.send(channel, text);
    }
    return { ...line, send };
  };
}

/** Throws if a move that any screen was told of was lost, or if the game has one that nobody sent. */
async function auditedGame(setup, server, dialFor) {
  const sent = new Set<string>();
  const screens = [];
  const { result, save } = await playInRoom(setup, {
    server,
    think: answerBot,
    keepSave: true,
    dial: (code, seat) => resending(dialFor(code, seat), sent),
    onGame({ store }) {
      screens.push(store);
      store.subscribe(({ log, movesMade }, before) => {
        assert(movesMade >= before.movesMade, 'A move was lost.');
        if (log[0] !== before.log[0]) assert.deepEqual(log.slice(0, before.log.length), before.log);
      });
    },
  });

  const game = await CATALOGUE[setup.game].load();
  const { setup: dealt, record } = await checkSave(JSON.parse(save));
  const { rules } = game;
  const logOf = (events, seat) => events.map((event) => rules.viewEvent(event, seat));
  for (const { log, viewer } of screens.map((store) => store.getState())) {
    assert.equal(JSON.stringify(log), JSON.stringify(logOf(record.events, viewer)));
  }

  const unused = [...sent].flatMap((text) => JSON.parse(text).moves);
  const { steps } = retrace(rules, record, dealt.key);
  const events = [];
  for (const [index, move] of record.moves.entries()) {
    events.push(...steps[index].events);
    if (isTowerMove(move)) continue;
    if (
      game.forcedMove?.(rules.view(steps[index].state, move.seat), logOf(events, move.seat), true)
    )
      continue;
    const at = unused.findIndex((each) => isDeepStrictEqual(each, move));
    assert(at >= 0, `Move ${index} of ${setup.game} was made more often than it was sent.`);
    unused.splice(at, 1);
  }
  return { moves: record.moves.length, rejoins: result.rejoins };
}

/** Keeps a room of each game busy until `mishaps` is over, and then lets those games end. */
export async function audit(server, dialFor, mishaps: () => Promise<void>): Promise<void> {
  const games = [];
  let isOver = false;

  async function keepPlaying(game) {
    while (!isOver) {
      let wasOpen = false;
      try {
        const dial = (code, seat) => {
          wasOpen = true;
          return dialFor(code, seat);
        };
        games.push(await auditedGame(tableOf(game, games.length), server, dial));
      } catch (error) {
        // A room cannot be opened while the server or its database is down. One that is open must never be given up.
        if (!['unreachable', 'unavailable'].includes(error.reason) || wasOpen) throw error;
        await sleep(100);
      }
    }
  }

  await Promise.all([...GAME_IDS.map(keepPlaying), mishaps().then(() => (isOver = true))]);
  const total = (figure) => games.reduce((sum, game) => sum + game[figure], 0);
  console.log(
    `${games.length} games, ${total('moves')} moves and ${total('rejoins')} rejoins: no move lost or made twice.`,
  );
}
