import { readdirSync, readFileSync } from 'node:fs';
import { createStore, entries, get, set, setMany, update } from 'idb-keyval';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { checkBackup, writeBackup } from '../../src/files/backup';
import { parseJsonText } from '../../src/files/json-text';
import { PRESETS } from '../../src/physics/presets';
import { gatherBackup } from '../../src/storage/backup/gather';
import { restoreBackup } from '../../src/storage/backup/restore';
import { database, DATABASE_NAMES, ITEM_NAMES, writeItem } from '../../src/storage/browser-storage';
import { challengeMedals } from '../../src/storage/challenge-medals';
import { finishedGuides, finishGuide } from '../../src/storage/finished-guides';
import { seating } from '../../src/storage/people/seating';
import { household } from '../../src/storage/people/stores';
import { readBests, recordHeight } from '../../src/storage/personal-bests';
import { listResults, listTowerResults, recordResult } from '../../src/storage/results';
import { listPresets, writePreset } from '../../src/storage/saved-presets';
import { openMatch } from '../../src/storage/saves/open-match';
import { listSaves } from '../../src/storage/saves/saved-games';
import { settings } from '../../src/storage/settings';
import released from '../fixtures/browser-storage-v1.json';
import { emptyBrowser, LINK, moveAndSave, movesOf, refuse, reopen } from './browser';

const NO_CHANGE = { added: 0, updated: 0, keptBoth: 0 };

let items;
async function anotherBrowser() {
  items = await emptyBrowser();
}

beforeEach(async () => {
  let now = Date.UTC(2026, 0, 1);
  await anotherBrowser();
  // Each reading of the clock is later than the last.
  Date.now = () => (now += 1000);
});
const realNow = Date.now;
afterEach(() => (Date.now = realNow));

const backUp = async () => writeBackup((await gatherBackup(new Date())).backup).text;

/** Every restore is made twice, and the second must change nothing. */
async function restore(text) {
  const backup = checkBackup(parseJsonText(text));
  const first = await restoreBackup(backup);
  const once = await everythingKept();
  expect(await restoreBackup(backup)).toEqual(NO_CHANGE);
  expect(await everythingKept()).toEqual(once);
  return first;
}

async function everythingKept() {
  const names = DATABASE_NAMES.filter((name) => name !== 'summaries');
  const rows = await Promise.all(names.map(async (name) => [name, await entries(database(name))]));
  return Object.fromEntries([...rows, ...[...items].map(([key, text]) => [key, JSON.parse(text)])]);
}

async function fillAsReleased() {
  for (const [key, text] of Object.entries(released.localStorage)) items.set(key, text);
  for (const { name, store, entries: rows } of released.databases) {
    await setMany(rows, createStore(name, store));
  }
}

/** Without the two items that people have replaced. */
function apartFromPeople(kept) {
  return Object.fromEntries(
    Object.entries(kept).filter(([key]) => !/handicaps|last-table/.test(key)),
  );
}

async function everyGamesMoves() {
  const games = await listSaves();
  return Promise.all(games.map(async (save) => movesOf(await reopen({ save }))));
}

describe('nothing is forgotten', () => {
  test('no module but the list of what is kept opens the storage of a browser', () => {
    const opensStorage =
      /(?:local|session)Storage[.[]|indexedDB|document\.cookie|getDirectory|zustand\/middleware|createStore[^;]*from 'idb-keyval'/;
    const sources = readdirSync('src', { recursive: true }).filter((file) => /\.tsx?$/.test(file));
    const codeOf = (file) =>
      readFileSync(`src/${file}`, 'utf8').replaceAll(/\/\*[^]*?\*\/|\/\/.*/g, '');
    const openers = sources.filter((file) => opensStorage.test(codeOf(file)));
    // zustand's `persist` would open one, but persisted-store.ts hands it the list's own functions.
    expect(openers.map((file) => file.replaceAll('\\', '/'))).toEqual([
      'storage/browser-storage.ts',
      'storage/persisted-store.ts',
    ]);
  });

  test('everything on that list travels, but for what belongs to one browser', async () => {
    for (const name of DATABASE_NAMES) await set('ours', { name }, database(name));
    for (const name of ITEM_NAMES) writeItem(name, { name });
    const {
      'carbon-tower:last-backup': _,
      'carbon-tower:pace': _pace,
      'carbon-tower:rooms': _rooms,
      ...before
    } = await everythingKept();
    const file = await backUp();
    await anotherBrowser();
    await restore(file);
    expect(await everythingKept()).toEqual(before);
  });

  test('a backup of version 1 restores all that the first release kept', async () => {
    await fillAsReleased();
    const before = await everythingKept();
    await anotherBrowser();
    await restore(readFileSync('tests/fixtures/backup-v1.json', 'utf8'));
    expect(await everythingKept()).toMatchObject(apartFromPeople(before));
    expect(await everyGamesMoves()).toHaveLength(2);
    expect(settings.getState().speed).toBe('fast');
    const [{ id }] = household.getState().people;
    expect(seating.getState()).toMatchObject([
      { person: id, name: 'Ada', help: { handicap: 'fair', hand: 'regular' } },
      { player: 'expert' },
    ]);
  });

  test('a game that no storage would take is in the backup, which says that it is not whole', async () => {
    refuse(IDBDatabase.prototype, 'transaction');
    refuse(localStorage, 'setItem');
    const game = await openMatch(LINK);
    await moveAndSave(game);
    expect((await gatherBackup(new Date())).complete).toBe(false);
    const file = await backUp();
    await anotherBrowser();
    await restore(file);
    expect(await everyGamesMoves()).toEqual([movesOf(game)]);
  });

  test('a browser with damaged entries writes a backup that restores', async () => {
    const game = await openMatch(LINK);
    await set('torn', { save: { kind: 'save' } }, database('saves'));
    await set('no-json', { count: 1n }, database('presets'));
    items.set('carbon-tower:settings', '{');
    const { text, leftOut } = writeBackup((await gatherBackup(new Date())).backup);
    await anotherBrowser();
    await restore(text);
    expect(leftOut).toBe(1);
    expect(await listSaves()).toMatchObject([{ id: game.save.id }, { id: 'torn', summary: null }]);
  });
});

describe('a game that is both here and in the backup', () => {
  test('is not taken back to an earlier move', async () => {
    const game = await openMatch(LINK);
    const file = await backUp();
    await moveAndSave(game);
    expect(await restore(file)).toEqual(NO_CHANGE);
    expect(await everyGamesMoves()).toEqual([movesOf(game)]);
  });

  test('is brought up to date, and a tab that has it open is told', async () => {
    const game = await openMatch(LINK);
    const behind = await reopen(game);
    const early = await backUp();
    await moveAndSave(game);
    const late = await backUp();
    await anotherBrowser();
    await restore(early);
    expect(await restore(late)).toEqual({ ...NO_CHANGE, updated: 1 });
    expect(await everyGamesMoves()).toEqual([movesOf(game)]);
    expect(await moveAndSave(behind, 1)).toBe('overtaken');
  });

  test('keeps a move that was undone since, beside the longer game', async () => {
    const game = await openMatch(LINK);
    await moveAndSave(game);
    const file = await backUp();
    game.match.undo();
    await game.save.write(game.match);
    await restore(file);
    expect(movesOf(await reopen(game))).toEqual([]);
    expect((await everyGamesMoves()).map(({ length }) => length)).toEqual([0, 1]);
  });

  test('is two games if it was played on in two places, however often backups cross', async () => {
    const there = await openMatch(LINK);
    const shared = await backUp();
    await moveAndSave(there, 0);
    const fromThere = await backUp();

    await anotherBrowser();
    await restore(shared);
    const here = await reopen(there);
    await moveAndSave(here, 1);
    expect(await restore(fromThere)).toEqual({ ...NO_CHANGE, keptBoth: 1 });
    const both = [movesOf(here), movesOf(there)];
    expect(await everyGamesMoves()).toEqual(both);
    const fromHere = await backUp();

    await anotherBrowser();
    await restore(fromThere);
    await restore(fromHere);
    expect(await everyGamesMoves()).toEqual(both);
  });

  test('has a result from each place, and neither is counted twice', async () => {
    const [[, result]] = released.databases.find(({ store }) => store === 'results').entries;
    const there = await openMatch(LINK);
    const { id } = there.save;
    const shared = await backUp();
    await moveAndSave(there, 0);
    const underWay = await backUp();
    await moveAndSave(there, 0);
    await update(id, (entry) => ({ ...entry, endedHere: true }), database('saves'));
    await recordResult({ ...result, id, score: 1 });
    const ended = await backUp();

    await anotherBrowser();
    await restore(shared);
    await moveAndSave(await reopen(there), 1);
    await restore(underWay);
    await restore(ended);
    expect(await get(`${id}~2`, database('saves'))).toMatchObject({ endedHere: false });
    await recordResult({ ...result, id, score: 2 });
    expect(await listResults()).toMatchObject([{ id, score: 2 }, { score: 1 }]);
  });

  test('is restored though localStorage refuses the settings', async () => {
    await fillAsReleased();
    const [saves, file] = [await listSaves(), await backUp()];
    await anotherBrowser();
    refuse(localStorage, 'setItem');
    await expect(restore(file)).rejects.toThrow('localStorage refused');
    expect(await listSaves()).toEqual(saves);
  });

  test('is kept beside a damaged entry of its id', async () => {
    const game = await openMatch(LINK);
    const file = await backUp();
    await set(game.save.id, 'torn', database('saves'));
    await restore(file);
    expect(await get(game.save.id, database('saves'))).toBe('torn');
    expect((await listSaves()).map(({ summary }) => summary?.game)).toEqual([
      'power-failure',
      undefined,
    ]);
  });
});

describe('the rest is merged', () => {
  test('the later settings hold, whichever backup is restored last', async () => {
    settings.setState({ speed: 'fast' });
    const early = await backUp();
    settings.setState({ speed: 'instant' });
    const late = await backUp();
    await anotherBrowser();
    await restore(early);
    expect(settings.getState().speed).toBe('fast');
    await restore(late);
    await restore(early);
    expect(settings.getState().speed).toBe('instant');
  });

  test('the taller best holds', async () => {
    await Promise.all([recordHeight('hex', 9), recordHeight('cube', 14)]);
    const file = await backUp();
    await anotherBrowser();
    await Promise.all([recordHeight('hex', 12), recordHeight('cube', 8)]);
    await restore(file);
    expect(Object.fromEntries(await readBests())).toEqual({ hex: 12, cube: 14 });
  });

  test('the better medal of each challenge holds', async () => {
    writeItem('challenges', { medals: { smog: 3, 'no-coal': 1, 'of-a-later-release': 2 } });
    const file = await backUp();
    await anotherBrowser();
    writeItem('challenges', { medals: { smog: 1, 'no-coal': 2, 'fair-wind': 1 } });
    await restore(file);
    expect(challengeMedals.getState().medals).toEqual({
      smog: 3,
      'no-coal': 2,
      'fair-wind': 1,
      'of-a-later-release': 2,
    });
  });

  test('guides add up', async () => {
    writeItem('guides', { games: ['power-on'] });
    const file = await backUp();
    await anotherBrowser();
    finishedGuides.setState({ games: [] });
    finishGuide('power-grid');
    await restore(file);
    expect(finishedGuides.getState().games).toEqual(['power-grid', 'power-on']);
  });

  test('a preset that was changed since stays, and its earlier version comes beside it', async () => {
    await writePreset({ ...PRESETS.standard, name: 'Before' }, 'ours');
    const file = await backUp();
    await writePreset({ ...PRESETS.standard, name: 'After' }, 'ours');
    await restore(file);
    expect(await listPresets()).toMatchObject([
      { id: 'ours', preset: { name: 'After' } },
      { preset: { name: 'Before' } },
    ]);
  });

  test('a daily that was played in two places keeps its result here, and the other is an ordinary game', async () => {
    const [[, played]] = released.databases.find(({ store }) => store === 'results').entries;
    const id = 'daily-2026-03-09';
    await recordResult({ ...played, id, score: 1 });
    const file = await backUp();
    await anotherBrowser();
    await recordResult({ ...played, id, score: 2 });
    await restore(file);
    expect(await listResults()).toMatchObject([
      { id, score: 2 },
      { id: `${id}~2`, score: 1 },
    ]);
  });

  test('the try at a daily tower goes to another browser, and is no game of its record', async () => {
    const tower = { version: 1, id: 'daily-tower-2026-03-09', stacked: 6, of: 8, helped: true };
    await recordResult(tower);
    const file = await backUp();
    await anotherBrowser();
    await restore(file);
    expect([await listTowerResults(), await listResults()]).toEqual([[tower], []]);
  });

  test('a restore that full storage cuts short is finished by a second', async () => {
    await fillAsReleased();
    const [before, file] = [await everythingKept(), await backUp()];
    await anotherBrowser();
    await restore(file);
    const uninterrupted = await everythingKept();
    expect(uninterrupted).toMatchObject(apartFromPeople(before));
    await anotherBrowser();
    const refusal = refuse(IDBObjectStore.prototype, 'put');
    await expect(restore(file)).rejects.toThrow('Full');
    refusal.mockRestore();
    await restore(file);
    expect(await everythingKept()).toEqual(uninterrupted);
  });
});
