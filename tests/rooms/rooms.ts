// Rooms in this process, on a real database, with lines that a test can listen to and cut.

import { expect, onTestFinished } from 'vitest';
import { setupFileOf } from '../../src/files/save';
import { CATALOGUE } from '../../src/games/catalogue';
import { answerBot, IN_THIS_THREAD } from '../../src/match/engine/bot-move';
import { playAsBot } from '../../src/rooms/bot-player';
import { enterRoom } from '../../src/rooms/room-client';
import { listenTo } from '../../src/server/commands';
import { openDatabase } from '../../src/server/database';
import { Room } from '../../src/server/room';
import { newRoom } from '../../src/server/seating';
import { sqliteIn } from '../../src/server/sqlite';
import { writeRoom } from '../../src/server/stored-room';
import { scratch } from '../cli/run';
import { setupFor } from '../staged-games';

export const CODE = 'BCDFGHJK';

export const until = (condition) => expect.poll(condition, { interval: 2 }).toBeTruthy();

export async function emptyDatabase() {
  const database = await openDatabase(await sqliteIn(scratch('data')));
  onTestFinished(database.close);
  return database;
}

/** A room for these players. With `assisted`, a simulated hand stacks for each person. */
export async function roomFor(game, players, { assisted = true, bumps, ...terms } = {}) {
  const database = await emptyDatabase();
  const setup = setupFor(players, 1, game);
  const seats = setup.seats.map((seat) => (assisted ? { ...seat, hand: 'novice' } : seat));
  const preset = { ...setup.preset, ...(bumps && { bumps }) };
  const stored = await newRoom(setupFileOf({ ...setup, seats, preset }), {
    speed: 'instant',
    hints: false,
    ...terms,
  });
  await database.add(CODE, writeRoom(stored), '');
  return serve(database, game);
}

/** The room that this database holds. */
export async function serve(database, game) {
  const { rules } = await CATALOGUE[game].load();
  const failures = [];
  const open = () =>
    Room.open(CODE, { database, thinker: IN_THIS_THREAD, onFailure: (e) => failures.push(e) });

  const server = {
    database,
    failures,
    room: await open(),
    get match() {
      return server.room.playing.match;
    },
    /** As after a crash: nothing more is written, and the screens must find the room again. */
    async restart() {
      const old = server.room;
      server.room = await open();
      old.fail('killed');
    },
    /** A new screen, once it is in the room. */
    async enter(secret) {
      const heard = [];
      const line = { losesAnswers: false, losesMessages: false };
      const dial = async (own, listener) => {
        const { room } = server;
        Object.assign(line, { losesAnswers: false, losesMessages: false });
        const screen = {
          send(channel, text) {
            if (line.losesAnswers) return;
            heard.push(text);
            setImmediate(listener.receive, channel, text);
          },
          close: (reason) => setImmediate(listener.closed, reason),
        };
        const visitor = room.join(screen, own);
        const receive = listenTo(room, visitor);
        line.write = (channel, text) => line.losesMessages || receive(channel, text);
        line.cut = () => room.dismiss(visitor, 'restarting');
        return { send: line.write, close: () => room.leave(visitor) };
      };
      const client = enterRoom({ dial, rules, secret });
      onTestFinished(client.leave);
      await until(() => client.store.getState().status !== 'joining');
      const state = client.store.getState;
      return { ...client, heard, line, state, told: () => state().game?.store.getState() };
    },
    /** So many people sit down, and the first starts the game. */
    async begin(count) {
      const screens = [];
      for (const name of ['Ada', 'Ben', 'Cy'].slice(0, count)) {
        const screen = await server.enter();
        screen.sit(name);
        await until(() => screen.state().room.you !== null);
        screens.push(screen);
      }
      screens[0].send({ type: 'start' });
      await until(() => screens.every(({ told }) => told()));
      return screens;
    },
  };
  onTestFinished(() => server.room.close());
  return server;
}

/** Has a bot work this screen, until the returned function is called or the test ends. */
export function autopilot(screen, level = 'novice') {
  const onFailure = (error) => expect.unreachable(error);
  const stop = playAsBot(screen.state().game, {
    level,
    seed: 1,
    think: answerBot,
    pauseMs: 0,
    onFailure,
  });
  onTestFinished(stop);
  return stop;
}
