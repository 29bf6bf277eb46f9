// Everything that a browser holds in version 1 of each format, under the names it was stored by.

import { faceless } from '../decks';
import 'fake-indexeddb/auto';
import { createStore, setMany } from 'idb-keyval';
import { beforeAll, expect, test, vi } from 'vitest';
import { playNext } from '../../src/match/engine/play-out';
import { settingsFor } from '../../src/physics/preset';
import { finishedGuides } from '../../src/storage/finished-guides';
import { ownFilesOf } from '../../src/storage/own-files';
import { seating } from '../../src/storage/people/seating';
import { household } from '../../src/storage/people/stores';
import { bestKey, readBests } from '../../src/storage/personal-bests';
import { listResults } from '../../src/storage/results';
import { listPresets } from '../../src/storage/saved-presets';
import { openMatch } from '../../src/storage/saves/open-match';
import { listSaves, readSave } from '../../src/storage/saves/saved-games';
import { chosenLanguage, settings } from '../../src/storage/settings';

// The settings are read as their modules load.
const { databases } = await vi.hoisted(async () => {
  const { default: stored } = await import('../fixtures/browser-storage-v1.json');
  vi.stubGlobal('localStorage', { getItem: (key) => stored.localStorage[key] });
  return stored;
});

beforeAll(() =>
  Promise.all(
    databases.map(({ name, store, entries }) => setMany(entries, createStore(name, store))),
  ),
);

test('the settings and other remembered choices hold', () => {
  expect(settings.getState()).toMatchObject({ speed: 'fast', volume: 0.4, muted: true });
  expect(chosenLanguage.getState().tag).toBe('zh-TW');
  expect(finishedGuides.getState().games).toEqual(['power-on']);
  expect(household.getState().people).toMatchObject([{ name: 'Ada', help: { handicap: 'fair' } }]);
  expect(seating.getState()).toMatchObject([
    { player: 'human', name: 'Ada', help: { handicap: 'fair', hand: 'regular' } },
    { player: 'expert' },
  ]);
});

test("the players' own deck and map open", async () => {
  for (const drawer of [ownFilesOf('power-on'), ownFilesOf('power-grid')]) {
    const [{ file, content }] = await drawer.list();
    expect(content).toMatchObject({ name: file.name });
  }
});

test('an own preset opens, and keeps its personal best beside that of a built-in one', async () => {
  const [{ preset }] = await listPresets();
  const bests = await readBests();
  expect(bests.get(bestKey(settingsFor(preset, 'cube'), undefined))).toBe(11);
  expect(bests.get(bestKey(settingsFor(preset, 'hex'), 'standard'))).toBe(15);
});

test('the record of results holds', async () => {
  expect(await listResults()).toMatchObject([{ game: 'power-failure', outcome: 'lost' }]);
});

test.each(['power-on', 'reactor-99'])('a saved game of %s resumes, and goes on', async (game) => {
  const { id } = (await listSaves()).find(({ summary }) => summary.game === game);
  const { record } = (await readSave(id)).save;
  const { match } = await openMatch({ from: 'save', id });
  expect(match.store.getState()).toMatchObject({
    moves: record.moves,
    state: faceless(record.state),
  });
  await playNext(match);
  expect(match.store.getState().moves).toHaveLength(record.moves.length + 1);
});
