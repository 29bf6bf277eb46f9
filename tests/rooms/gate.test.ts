import { afterEach, expect, test, vi } from 'vitest';
import { setupFileOf } from '../../src/files/save';
import { CODE, freshCode, freshSecret, tidyCode } from '../../src/rooms/codes';
import { IDLE_MS, LIMITS, RATES } from '../../src/rooms/limits';
import { addressOf, isOwnOrigin } from '../../src/server/callers';
import { createGate } from '../../src/server/gate';
import { sitDown } from '../../src/server/seating';
import { readRoom, writeRoom } from '../../src/server/stored-room';
import { setupFor } from '../staged-games';
import { emptyDatabase } from './rooms';

afterEach(() => vi.restoreAllMocks());

const HERE = '127.0.0.1';
const ON_NETWORK = 'http://192.0.2.7:4747/';
const reasonOf = (request) => request.then(() => 'allowed').catch(({ reason }) => reason);

async function withRoom() {
  vi.spyOn(Date, 'now').mockReturnValue(1e12);
  const database = await emptyDatabase();
  const gate = createGate({
    build: 'new',
    database,
    reserve: async () => 'a place',
    addresses: () => [ON_NETWORK],
  });
  const open = (changes, address = HERE) => {
    const setup = { ...setupFileOf(setupFor(['human', 'regular'])), ...changes };
    return gate.open({ build: 'new', setup, terms: { speed: 'normal', hints: false } }, address);
  };
  const [code, secret] = [await open(), freshSecret()];
  const room = sitDown(readRoom((await database.find(code)).room), { name: 'Ada', secret });
  await database.write(code, 0, { room: writeRoom(room), save: null });
  return { database, gate, open, code, secret };
}

test('a code is found as people type it', async () => {
  const { gate, code, secret } = await withRoom();
  expect(code).toMatch(CODE);
  const typed = ` ${code.slice(0, 4)} – ${code.slice(4)}`.toLowerCase();
  expect(await gate.look({ code: tidyCode(typed), secret }, HERE)).toMatchObject({
    game: 'power-failure',
    stage: 'lobby',
    you: 0,
    expiresAt: 1e12 + IDLE_MS,
  });
});

test('wrong codes shut their address out for a minute, but not a player who has a seat', async () => {
  const { gate, code, secret } = await withRoom();
  const look = (request, address = HERE) => reasonOf(gate.look(request, address));
  const guesses = await Promise.all(Array.from({ length: 11 }, () => look({ code: 'BBBBBBBB' })));
  expect(guesses).toEqual([...Array(10).fill('no-such-room'), 'too-many-guesses']);
  expect(await look({ code })).toBe('too-many-guesses');
  expect([await look({ code, secret }), await look({ code }, '::1')]).toEqual([
    'allowed',
    'allowed',
  ]);
  Date.now.mockReturnValue(1e12 + 61_000);
  expect(await look({ code })).toBe('allowed');
});

test('wrong secrets are slowed too', async () => {
  const { gate, code } = await withRoom();
  const guess = () => reasonOf(gate.join({ build: 'new', code, secret: freshSecret() }, HERE));
  expect((await Promise.all(Array.from({ length: 11 }, guess))).at(-1)).toBe('too-many-guesses');
});

test('recalling seats in rooms that have gone costs no guess, and cannot test a code', async () => {
  const { gate, code, secret } = await withRoom();
  const gone = Array.from({ length: 12 }, () => gate.recall({ code: freshCode(), secret }, HERE));
  expect(await Promise.all(gone)).toEqual(Array(12).fill(null));
  expect(await reasonOf(gate.look({ code }, HERE))).toBe('allowed');
  expect(await gate.recall({ code, secret }, HERE)).toMatchObject({ you: 0 });

  const guesses = (at) =>
    Promise.all(
      Array.from({ length: 11 }, () =>
        gate.recall({ code: at, secret: freshSecret() }, HERE).catch(({ reason }) => reason),
      ),
    );
  const answers = [...Array(10).fill(null), 'too-many-guesses'];
  expect([await guesses(code), await guesses('BBBBBBBB')]).toEqual([answers, answers]);
});

test('only the server’s own computer is told its addresses on the network', async () => {
  const { gate, code } = await withRoom();
  expect((await gate.look({ code }, HERE)).addresses).toEqual([ON_NETWORK]);
  expect((await gate.look({ code }, '192.0.2.1')).addresses).toEqual([]);
});

test('an address may ask only so often, and open only so many rooms', async () => {
  const { gate, open, code, secret } = await withRoom();
  const reasonsOf = (count, request) =>
    Promise.all(Array.from({ length: count }, () => reasonOf(request())));
  // Both are counted before anything is looked up or built, so that these are cheap.
  const opened = await reasonsOf(RATES.newRooms.points - 1, () => open({ game: 'chess' }));
  const asked = await reasonsOf(RATES.requests.points, () => gate.look({ code: '' }, HERE));
  expect([...opened, ...asked]).not.toContain('too-fast');
  expect(await reasonOf(open())).toBe('too-fast');
  expect(await reasonOf(gate.look({ code, secret }, HERE))).toBe('too-fast');
  expect(await reasonOf(gate.look({ code, secret }, '::1'))).toBe('allowed');
});

test('a server keeps only so many rooms', async () => {
  const { database, open } = await withRoom();
  const count = vi.spyOn(database, 'count').mockResolvedValue(LIMITS.storedRooms - 1);
  expect(await reasonOf(open())).toBe('allowed');
  count.mockResolvedValue(LIMITS.storedRooms);
  expect(await reasonOf(open())).toBe('server-full');
});

test('one address keeps only so many rooms, until they expire', async () => {
  const { database, open } = await withRoom();
  vi.spyOn(LIMITS, 'roomsFromAddress', 'get').mockReturnValue(1);
  const from = (address) => reasonOf(open({}, address));
  expect([await from('192.0.2.1'), await from('192.0.2.1')]).toEqual(['allowed', 'too-many-rooms']);
  expect([await from('192.0.2.2'), await from(HERE)]).toEqual(['allowed', 'allowed']);
  Date.now.mockReturnValue(1e12 + IDLE_MS);
  await database.deleteExpired();
  expect(await from('192.0.2.1')).toBe('allowed');
});

test('an old tab is told to update, and keeps its seat', async () => {
  const { gate, code, secret } = await withRoom();
  expect(await reasonOf(gate.join({ build: 'old', code, secret }, HERE))).toBe('other-build');
  expect(await gate.join({ build: 'new', code, secret }, HERE)).toBe('a place');
  expect((await gate.look({ code, secret }, HERE)).you).toBe(0);
});

test('a room expires when it has been idle for as long as its players were told', async () => {
  const { database, gate, code } = await withRoom();
  const { expiresAt } = await gate.look({ code }, HERE);
  Date.now.mockReturnValue(expiresAt - 1);
  await database.deleteExpired();
  expect(await reasonOf(gate.look({ code }, HERE))).toBe('allowed');
  Date.now.mockReturnValue(expiresAt);
  expect(await reasonOf(gate.look({ code }, HERE))).toBe('no-such-room');
  await database.deleteExpired();
  expect(await database.count()).toBe(0);
});

test('whoever opens a room cannot choose its deal, or open its hands', async () => {
  const { database, open } = await withRoom();
  const { room } = await database.find(await open({ key: 'ab'.repeat(32), openHands: true }));
  expect(room).not.toMatch(/abab|openHands/);
  await expect(open({ scenario: { deal: 1 } })).rejects.toThrow('cannot play a scenario');
  await expect(open({ game: 'chess' })).rejects.toThrow('setup.game');
});

test.each([
  [undefined, 'example.org', true],
  ['http://127.0.0.1:4747', '127.0.0.1:4747', true],
  ['http://[::1]:4747', '[::1]:4747', true],
  ['http://kitchen.local:4747', 'kitchen.local:4747', true],
  ['https://games.example', '127.0.0.1:4747', true],
  ['http://127.0.0.1:8000', '127.0.0.1:4747', false],
  ['https://other.example', '127.0.0.1:4747', false],
  ['http://other.example:4747', 'other.example:4747', false],
  ['null', '127.0.0.1:4747', false],
])('a page at %s that asks for %s is let in: %s', (origin, host, isOwn) => {
  expect(isOwnOrigin({ headers: { origin, host } }, 'https://games.example')).toBe(isOwn);
});

test('a caller cannot make up its address', () => {
  const request = {
    headers: { 'x-forwarded-for': '192.0.2.1, 192.0.2.2' },
    socket: { remoteAddress: HERE },
  };
  expect([addressOf(request, false), addressOf(request, true)]).toEqual([HERE, '192.0.2.2']);
});

test.each([
  ['2001:db8:0:7:a:b:c:d', '2001:db8:0:7::/64'],
  ['2001:db8::1', '2001:db8:0:0::/64'],
  ['2001:db8::5:a:b:c:d', '2001:db8:0:5::/64'],
  ['::ffff:192.0.2.1', '::ffff:192.0.2.1'],
  ['::1', '::1'],
])('the caller at %s counts as %s', (address, holder) => {
  expect(addressOf({ headers: { 'x-forwarded-for': address }, socket: {} }, true)).toBe(holder);
});
