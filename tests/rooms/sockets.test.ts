// The whole server, with Colyseus and real connections on loopback, but with small limits.

import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, get } from 'node:http';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { matchMaker } from '@colyseus/core';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { IN_THIS_THREAD } from '../../src/match/engine/bot-move';
import { freshSecret } from '../../src/rooms/codes';
import { LIMITS } from '../../src/rooms/limits';
import { dialler } from '../../src/rooms/line';
import { CHANNEL } from '../../src/rooms/protocol';
import { openRoom } from '../../src/rooms/requests';
import { openDatabase } from '../../src/server/database';
import { startRoomServer } from '../../src/server/server';
import { sqliteIn } from '../../src/server/sqlite';
import { setupFor } from '../staged-games';
import { until } from './rooms';

// As in the build, Colyseus must not find its monitoring service.
const MONITOR = '@pm2/io';
const require = createRequire(import.meta.url);
require.cache[require.resolve(MONITOR)] = { loaded: true, exports: { metric() {} } };

// Colyseus's two ends share one buffer in this process, and a screen that outgrows it spoils it.
LIMITS.messageBytes = 2000;

const folder = mkdtempSync(join(tmpdir(), 'carbon-tower-'));
const database = await openDatabase(await sqliteIn(folder));
const options = { build: 'new', database, thinker: IN_THIS_THREAD, network: () => [] };
const rooms = await startRoomServer(options);
const http = createServer(rooms.request).on('upgrade', rooms.upgrade).listen(0, '127.0.0.1');
await once(http, 'listening');
const server = { url: `http://127.0.0.1:${http.address().port}/`, build: 'new' };

const sockets = new Set();
http.on('upgrade', (_, socket) => sockets.add(socket.once('close', () => sockets.delete(socket))));
const isEmpty = () => matchMaker.stats.local.roomCount === 0 && sockets.size === 0;

const USUAL = { ...LIMITS };
const lines = [];
afterEach(async () => {
  vi.restoreAllMocks();
  Object.assign(LIMITS, USUAL);
  // Every room must go with its last line.
  for (const line of lines.splice(0)) line.close();
  await until(isEmpty);
});
afterAll(async () => {
  http.close();
  await database.close();
  rmSync(folder, { recursive: true });
});

const open = () =>
  openRoom(server, setupFor(['human', 'human'], 1, 'reactor-99'), { speed: 'fast', hints: false });

/** A line that is in the room, or else why there is none. */
async function enter(code) {
  const seen = { heard: [], closed: null };
  const line = await dialler(server, code)(undefined, {
    receive: (_channel, text) => seen.heard.push(JSON.parse(text)),
    closed: (reason) => (seen.closed = reason),
  }).catch(({ reason }) => reason);
  if (typeof line === 'string') return line;
  lines.push(line);
  await until(() => seen.heard.length > 0);
  return Object.assign(seen, line);
}

/** The HTTP status with which a connection is turned away. */
async function refusalOf(path, more) {
  const headers = { Connection: 'Upgrade', Upgrade: 'websocket', ...more };
  const [response] = await once(get(`${server.url}rooms/${path}`, { headers }), 'response');
  return response.resume().statusCode;
}

test('no more rooms are loaded than the limit, even all at once, and those in play still let in', async () => {
  LIMITS.roomsInPlay = 2;
  const codes = [await open(), await open(), await open()];
  const outcomes = await Promise.all(codes.map(enter));
  expect(outcomes.filter((outcome) => outcome === 'server-full')).toHaveLength(1);
  const [refused, inPlay] = [0, 1].map((step) => (outcomes.indexOf('server-full') + step) % 3);
  const second = await enter(codes[inPlay]);
  expect(second.heard[0].room.watchers).toBe(2);

  for (const line of [second, outcomes[inPlay]]) line.close();
  await until(() => matchMaker.stats.local.roomCount === 1);
  expect((await enter(codes[refused])).heard[0].room.watchers).toBe(1);
});

test('no more connections are taken than the limit', async () => {
  LIMITS.connections = 1;
  const code = await open();
  await enter(code);
  expect([await enter(code), await refusalOf('any/room')]).toEqual(['server-full', 503]);
});

test('a connection needs a reserved place, and the page’s own origin', async () => {
  await enter(await open());
  const [{ roomId }] = await matchMaker.query();
  expect(await refusalOf(`any/${roomId}?sessionId=guess`)).toBe(404);
  expect(await refusalOf('any/constructor')).toBe(404);
  expect(await refusalOf(`any/${roomId}`, { Origin: 'https://other.example' })).toBe(403);
});

test('a message that is too long, or of another form, closes its own connection and no other', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const code = await open();
  const [long, odd, other] = [await enter(code), await enter(code), await enter(code)];
  long.send(CHANNEL.room, ' '.repeat(LIMITS.messageBytes));
  odd.send('no such channel', '');
  await until(() => long.closed && odd.closed);
  other.send(CHANNEL.room, ' '.repeat(LIMITS.messageBytes - 2));
  await until(() => other.heard.some(({ reason }) => reason === 'malformed'));
  expect([long.closed, odd.closed, other.closed]).toEqual(['unreachable', 'unreachable', null]);
});

test('a room whose save is too long says so as it closes', async () => {
  LIMITS.saveCharacters = 100;
  const line = await enter(await open());
  for (const command of [{ type: 'sit', name: 'Ada', secret: freshSecret() }, { type: 'start' }]) {
    line.send(CHANNEL.room, JSON.stringify(command));
  }
  await until(() => line.closed);
  expect(line.closed).toBe('too-long');
});

test('screens that come while a room is slow to load all join one copy of it', async () => {
  const code = await open();
  const { claim } = database;
  const claims = vi.spyOn(database, 'claim').mockImplementation(async (claimed) => {
    // Longer than Colyseus waits for it.
    await new Promise((resolve) => setTimeout(resolve, 800));
    return claim(claimed);
  });
  await Promise.all([enter(code), enter(code)]);
  expect(claims).toHaveBeenCalledOnce();
});

test('a screen is told apart a database that is down and a room that is damaged', async () => {
  const log = vi.spyOn(console, 'error').mockImplementation(() => {});
  LIMITS.roomsInPlay = 1;
  const [code, damaged] = [await open(), await open()];
  await database.write(damaged, 0, { room: (await database.find(damaged)).room, save: '{}' });
  expect(await enter(damaged)).toBe('unreadable');

  const claims = vi.spyOn(database, 'claim').mockRejectedValue(new Error('disk full'));
  expect([await enter(code), await enter(code)]).toEqual(['unavailable', 'unavailable']);
  expect(log.mock.calls.flat()).toEqual([
    expect.stringContaining(`Room ${damaged} cannot be read`),
    'Rooms cannot be opened: disk full',
  ]);
  claims.mockRestore();
  expect((await enter(code)).heard[0].type).toBe('room');
});
