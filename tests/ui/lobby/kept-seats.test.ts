import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { freshCode, freshSecret } from '../../../src/rooms/codes';
import { enterRoom } from '../../../src/rooms/room-client';
import { chooseSeatForTab, keepRoom, keptRooms, secretsFor } from '../../../src/storage/kept-rooms';
import { keepSeat } from '../../../src/ui/lobby/keep-seat';
import { askAfterRooms } from '../../../src/ui/lobby/shelf-rooms';

const SERVER = { url: 'http://127.0.0.1/', build: 'new' };
const LATER = Number.MAX_SAFE_INTEGER;

function emptyStorage(name) {
  const items = new Map();
  vi.stubGlobal(name, {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
    removeItem: (key) => items.delete(key),
  });
}

beforeEach(() => ['localStorage', 'sessionStorage'].forEach(emptyStorage));
afterEach(() => vi.unstubAllGlobals());

function kept(changes = {}) {
  const seat = { secret: freshSecret(), name: 'Ada', expiresAt: LATER, isOnShelf: true };
  const room = { code: freshCode(), game: 'reactor-99', ...seat, ...changes };
  keepRoom(room);
  return room;
}

/** Gives the requests as they are made. A room that has no summary has gone. */
function serverWith(summaries) {
  const asked = [];
  vi.stubGlobal('fetch', async ({ pathname }, { body }) => {
    asked.push(pathname);
    const summary = summaries[JSON.parse(body).code];
    const usual = { stage: 'playing', you: 0, waitingFor: [1], expiresAt: LATER };
    return Response.json({ answer: summary ? { ...usual, ...summary } : null });
  });
  return asked;
}

const onShelf = async () => (await askAfterRooms(SERVER)).map((room) => room.kept.code);

async function sitAndWatch(code) {
  const sent = [];
  const send = (_, text) => sent.push({ ...JSON.parse(text), keptByThen: keptRooms()[0]?.secret });
  const client = enterRoom({ dial: async () => ({ send, close() {} }) });
  const isKept = keepSeat(client, code, 'reactor-99');
  await Promise.resolve();
  client.sit('Ada');
  return { ...sent[0], isKept: isKept() };
}

test('a seat’s secret is kept before it is sent', async () => {
  const { secret, keptByThen, isKept } = await sitAndWatch(freshCode());
  expect(secret).toHaveLength(32);
  expect([keptByThen, isKept]).toEqual([secret, true]);
});

test('when storage is full, the player can be told, and the tab still has its seat', async () => {
  localStorage.setItem = () => {
    throw new DOMException('Full', 'QuotaExceededError');
  };
  const code = freshCode();
  const { secret, isKept } = await sitAndWatch(code);
  expect([isKept, secretsFor(code)]).toEqual([false, [secret]]);
});

test('each tab keeps to its own seat, and a new tab tries the latest first', () => {
  const { code, secret: first } = kept();
  const { secret: second } = kept({ code, name: 'Ben' });
  expect(secretsFor(code)).toEqual([second, first]);
  chooseSeatForTab(code, first);
  expect(secretsFor(code)).toEqual([first]);
  chooseSeatForTab(code, null);
  expect(secretsFor(code)).toEqual([]);
});

test('the shelf lists unfinished rooms and unseen results, those that wait for you first, and asks after no other twice', async () => {
  const [yours, theirs, over, gone] = [kept(), kept(), kept(), kept()];
  const watched = kept({ secret: undefined, name: undefined });
  const asked = serverWith({
    [yours.code]: { waitingFor: [0] },
    [theirs.code]: {},
    [over.code]: { stage: 'over' },
    [watched.code]: { stage: 'over' },
  });
  expect(await onShelf()).toEqual([yours.code, over.code, theirs.code]);
  await onShelf();
  expect(asked).toEqual(['/rooms/look', ...Array(4 + 3).fill('/rooms/recall')]);
  // The server may only have been started with another folder.
  expect(secretsFor(gone.code)).toEqual([gone.secret]);
});

test('a seat outlives the expiry that was last heard of, if others have kept the room alive', async () => {
  const [alive] = [kept({ expiresAt: 0 }), kept({ expiresAt: 0 })];
  kept({ expiresAt: 0, secret: undefined, name: undefined });
  const asked = serverWith({ [alive.code]: {} });
  expect(await onShelf()).toEqual([alive.code]);
  expect(keptRooms()).toEqual([{ ...alive, expiresAt: LATER }]);
  expect(asked).not.toContain('/rooms/look');
});

test('rooms stay on the shelf while the server does not answer', async () => {
  const room = kept({ expiresAt: 0 });
  vi.stubGlobal('fetch', () => Promise.reject(new TypeError('offline')));
  expect(await askAfterRooms(SERVER)).toEqual([{ kept: room }]);
});
