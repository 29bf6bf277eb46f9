// Many rooms at a person's pace on one process. It reads the server's costs from Linux's /proc.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { GAME_IDS } from '../../src/games/catalogue';
import { simulatedHand } from '../../src/hands/simulated-hand';
import { answerBot } from '../../src/match/engine/bot-move';
import { playInRoom } from '../../src/rooms/bot-table';
import { dialler } from '../../src/rooms/line';
import { tableOf } from './audit';
import { folder, serve } from './processes';

/** A room of this game always has a block on its way. */
const STACKING = 'last-one-standing';
const OTHERS = GAME_IDS.filter((game) => game !== STACKING);
const THINKING_MS = 3000;
const [ARRIVING_SECONDS, MEASURED_SECONDS] = [20, 60];
const CLOCK_TICKS_A_SECOND = 100;

function costsOf({ pid }) {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
  const peak = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1];
  return {
    seconds: (Number(fields[11]) + Number(fields[12])) / CLOCK_TICKS_A_SECOND,
    megabytes: peak / 1024,
  };
}

/** Works a person's controls sixty times a second, whenever this screen has the block. */
function stackByHand(game, counts) {
  const hands = new WeakMap();
  let last = performance.now();
  return setInterval(() => {
    const { towerAction: action, movesMade } = game.store.getState();
    const due = Math.floor(((performance.now() - last) * 60) / 1000);
    last += (due * 1000) / 60;
    if (!action?.drives) return;
    const { motion } = action;
    if (!hands.has(motion)) hands.set(motion, simulatedHand('regular', movesMade));
    for (let tick = 0; tick < due && !motion.verdict; tick++, counts.ticks++) {
      game.tick(motion.held ? hands.get(motion)(motion) : undefined);
    }
  }, 50);
}

/** Notes how long each move waits for the update that follows it. */
function timed(dial, counts) {
  let sentAt = null;
  return async (secret, listener) => {
    const line = await dial(secret, {
      ...listener,
      receive(channel, text) {
        if (sentAt && text.startsWith('{"type":"update"')) {
          counts.waits.push(performance.now() - sentAt);
          sentAt = null;
        }
        listener.receive(channel, text);
      },
      closed: (reason) => (counts.drops++, listener.closed(reason)),
    });
    function send(channel, text) {
      if (text.startsWith('{"type":"play"')) sentAt = performance.now();
      line.send(channel, text);
    }
    return { ...line, send };
  };
}

/** A quarter of the rooms have three people stacking. The rest have two people and a regular bot. */
async function keepRoom(server, index, counts) {
  await sleep(Math.random() * ARRIVING_SECONDS * 1000);
  const isStacking = index % 4 === 0;
  for (let games = 0; ; games++) {
    const setup = tableOf(isStacking ? STACKING : OTHERS[index % OTHERS.length], index + games);
    const seats = setup.seats.map((seat, at) =>
      isStacking || at < 2 ? { ...seat, hand: null } : { ...seat, player: 'regular' },
    );
    const timers = [];
    await playInRoom(
      { ...setup, seats },
      {
        server,
        think: answerBot,
        keepSave: false,
        connected: isStacking ? 3 : 2,
        speed: 'normal',
        pauseMs: THINKING_MS,
        dial: (code) => timed(dialler(server, code), counts),
        onGame: (game) => timers.push(stackByHand(game, counts)),
      },
    );
    timers.forEach(clearInterval);
  }
}

export async function load(rooms: number): Promise<void> {
  const server = await serve('--data', join(folder, 'data'));
  const idle = await sleep(3000).then(() => costsOf(server.process));
  const counts = { waits: [], ticks: 0, drops: 0 };
  for (let index = 0; index < rooms; index++) void keepRoom(server, index, counts);
  await sleep((ARRIVING_SECONDS + 20) * 1000);

  const before = costsOf(server.process);
  Object.assign(counts, { waits: [], ticks: 0 });
  await sleep(MEASURED_SECONDS * 1000);
  const after = costsOf(server.process);
  const waits = counts.waits.toSorted((a, b) => a - b);
  const at = (share) => waits[Math.ceil(share * waits.length) - 1].toFixed(1);
  const each = (total) => (total / rooms).toFixed(2);
  console.log(
    `${rooms} rooms for ${MEASURED_SECONDS} s: ${waits.length} moves, ${counts.drops} lines lost`,
  );
  console.log(
    `  blocks in people's hands at a time: ${(counts.ticks / 60 / MEASURED_SECONDS).toFixed(0)}`,
  );
  console.log(`  answered in ms: median ${at(0.5)}, 95th percentile ${at(0.95)}, longest ${at(1)}`);
  console.log(
    `  peak memory: ${after.megabytes.toFixed(0)} MB, ${each(after.megabytes - idle.megabytes)} MB a room`,
  );
  console.log(
    `  processor: ${each((1000 * (after.seconds - before.seconds)) / MEASURED_SECONDS)} ms a second for a room`,
  );
}
