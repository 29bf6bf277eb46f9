import { readFileSync } from 'node:fs';
import { Kysely, sql } from 'kysely';
import { afterEach, expect, test, vi } from 'vitest';
import { openDatabase } from '../../src/server/database';
import { Room } from '../../src/server/room';
import { sqliteIn } from '../../src/server/sqlite';
import { scratch } from '../cli/run';
import { autopilot, CODE, emptyDatabase, serve, until } from './rooms';

vi.mock('../../src/rooms/codes', async (original) => ({
  ...(await original()),
  freshKey: () => 'c0ffee'.repeat(10) + 'abcd',
}));
afterEach(() => vi.restoreAllMocks());

const [ADA, BEN] = ['a'.repeat(32), 'b'.repeat(32)];

/** A fixture holds the two columns of a row, each as the JSON that it is the text of. */
async function databaseWith(name, change = (row) => row) {
  const { room, save } = JSON.parse(readFileSync(`tests/fixtures/rooms-v1/${name}.json`, 'utf8'));
  const database = await emptyDatabase();
  await database.add(CODE, '', '');
  const row = { room: JSON.stringify(room), save: save && JSON.stringify(save) };
  await database.write(CODE, 0, change(row));
  return database;
}

test('a lobby of version 1 keeps its seat, fills and begins', async () => {
  const server = await serve(await databaseWith('lobby'), 'power-failure');
  const [ada, ben] = [await server.enter(ADA), await server.enter()];
  expect(ada.state().room).toMatchObject({ you: 0, gamesBegun: 0, terms: { hints: true } });
  ben.sit('Ben');
  await until(() => ben.state().room.you === 1);
  ada.send({ type: 'start' });
  await until(() => ada.told() && ben.told());
  for (const screen of [ada, ben]) autopilot(screen);
  await until(() => ben.told().movesMade >= 3);
  expect(ben.told().setup.seats.map(({ name }) => name)).toEqual(['Ada', 'Ben', 'Chen Yu-Xuan']);
});

test('a game of version 1 plays on, with a bot in the covered seat until its owner is back', async () => {
  const server = await serve(await databaseWith('in-play'), 'power-failure');
  const before = server.match.store.getState().moves;
  const since = () => server.match.store.getState().moves.slice(before.length);
  const ada = await server.enter(ADA);
  await until(ada.told);
  expect(ada.state().room.seats[1]).toMatchObject({ taken: true, covered: true, present: false });
  expect(before.length).toBeGreaterThan(10);
  autopilot(ada);
  await until(() => [0, 1].every((mover) => since().some(({ seat }) => seat === mover)));

  const ben = await server.enter(BEN);
  expect(ben.state().room).toMatchObject({ you: 1, seats: [{}, { covered: false }, {}] });
  expect(server.match.store.getState().moves.slice(0, before.length)).toEqual(before);
});

test.each([
  ['room', (text) => text.replace('"version":1', '"version":2'), 'version'],
  ['room', (text) => text.slice(0, 50), 'JSON'],
  ['save', (text) => text.replace(/"key":"..../, '"key":"0000'), 'record'],
])('a %s that cannot be read is kept, and only the log says why', async (column, harm, cause) => {
  const log = vi.spyOn(console, 'error').mockImplementation(() => {});
  let harmed;
  const database = await databaseWith('in-play', (row) => {
    harmed = { ...row, [column]: harm(row[column]) };
    return harmed;
  });
  await expect(Room.open(CODE, { database })).rejects.toMatchObject({
    reason: 'unreadable',
    message: expect.not.stringContaining(`${cause}:`),
  });
  expect(log.mock.calls).toEqual([[expect.stringMatching(`^Room ${CODE} .*${cause}`)]]);
  expect(await database.claim(CODE)).toMatchObject(harmed);
});

async function reopenedAfter(statement) {
  const folder = scratch('data');
  await (await openDatabase(await sqliteIn(folder))).close();
  const db = new Kysely({ dialect: await sqliteIn(folder) });
  await statement.execute(db);
  await db.destroy();
  const database = await openDatabase(await sqliteIn(folder));
  return database.count().finally(database.close);
}

test('a database opens after a kill in the middle of its making', async () => {
  expect(await reopenedAfter(sql`delete from kysely_migration`)).toBe(0);
});

test('a database of a later version says so', async () => {
  const later = sql`insert into kysely_migration values ('999-later', '2999-01-01T00:00:00.000Z')`;
  await expect(reopenedAfter(later)).rejects.toThrow('a later version of Carbon Tower');
});
