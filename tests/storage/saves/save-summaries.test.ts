import { readFileSync } from 'node:fs';
import { createStore, del, get, set, setMany } from 'idb-keyval';
import { beforeEach, expect, test, vi } from 'vitest';
import { openMatch } from '../../../src/storage/saves/open-match';
import { listSaves } from '../../../src/storage/saves/saved-games';
import { emptyBrowser, refuse } from '../browser';

/** A connection of its own, which stays open as that of a tab of the first release does. */
const released = createStore('carbon-tower', 'saves');

const entry = (savedAt, round = 1, finished = false) => ({
  summary: { game: 'reactor-99', seats: [], finished, savedAt },
  save: { record: { state: { round } } },
  stamp: `${savedAt}`,
});

beforeEach(emptyBrowser);

test('of 500 released saves, a second listing reads only the latest three whole', async () => {
  const saves = Array.from({ length: 500 }, (_, index) => [`game-${index}`, entry(index)]);
  await setMany(saves, released);
  const first = await listSaves();
  expect(first).toHaveLength(500);

  const reads = ['get', 'getAll', 'openCursor'].map((read) =>
    vi.spyOn(IDBObjectStore.prototype, read),
  );
  expect(await listSaves()).toEqual(first);
  const ofSaves = reads.map(
    ({ mock }) => mock.contexts.filter(({ name }) => name === 'saves').length,
  );
  expect(ofSaves).toEqual([3, 0, 0]);
  expect(await get('game-7', released)).toEqual(entry(7));
});

test('the list follows a tab of the first release that plays on, begins and deletes', async () => {
  await setMany(
    [
      ['played', entry(1)],
      ['deleted', entry(2, 1, true)],
    ],
    released,
  );
  await listSaves();
  await set('played', entry(3, 5), released);
  await set('begun', entry(4), released);
  await del('deleted', released);
  expect(await listSaves()).toMatchObject([
    { id: 'begun' },
    { id: 'played', summary: { round: 5 } },
  ]);
});

test('saves are listed where storage has no room for their summaries', async () => {
  await set('ours', entry(1, 4), released);
  refuse(IDBObjectStore.prototype, 'put');
  expect(await listSaves()).toMatchObject([{ id: 'ours', summary: { round: 4 } }]);
});

const RELEASED = ['power-failure', 'power-on', 'reactor-99', 'power-grid', 'power-play'];

test.each(RELEASED)(
  'a save of %s is listed with its round, whichever release wrote it',
  async (game) => {
    const save = JSON.parse(readFileSync(`tests/fixtures/saves-v1/${game}-mid-play.json`, 'utf8'));
    await set(
      'released',
      { summary: { ...entry(1).summary, game, seats: save.setup.seats }, save },
      released,
    );
    const [before] = await listSaves();
    const { match, save: slot } = await openMatch({ from: 'save', id: 'released' });
    await slot.write(match);
    const [after] = await listSaves();
    const { round } = match.view(null);
    expect(round).toBeGreaterThan(0);
    expect([before.summary.round, after.summary.round]).toEqual([round, round]);
  },
);
