import 'fake-indexeddb/auto';
import { afterEach, expect, test, vi } from 'vitest';
import { saveOf } from '../../../src/files/save';
import { InputError } from '../../../src/input/input-error';
import { playOut } from '../../../src/match/engine/play-out';
import { openMatch } from '../../../src/storage/saves/open-match';
import { deleteSave, listSaves, readSave, writeSave } from '../../../src/storage/saves/saved-games';
import { LINK, moveAndSave, movesOf, reopen } from '../browser';

afterEach(async () => {
  vi.restoreAllMocks();
  for (const { id } of await listSaves()) await deleteSave(id);
});

test('a link followed twice makes two saves of the same deal', async () => {
  const [first, second] = [await openMatch(LINK), await openMatch(LINK)];
  expect(first.match.view(0)).toEqual(second.match.view(0));
  expect(await listSaves()).toHaveLength(2);
});

test('a game opens again as it stood after its last move', async () => {
  const game = await openMatch(LINK);
  expect(await moveAndSave(game)).toBe('stored');
  const reopened = await reopen(game);
  expect(movesOf(reopened)).toHaveLength(1);
  expect(reopened.match.view(0)).toEqual(game.match.view(0));
});

test('full storage is reported, the game goes on, and it is stored once there is room', async () => {
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  const game = await openMatch(LINK);
  expect(game.save.status.getState()).toBe('refused');
  expect(await moveAndSave(game)).toBe('refused');
  put.mockRestore();
  expect(await moveAndSave(game)).toBe('stored');
  expect(movesOf(await reopen(game))).toHaveLength(2);
});

test('a game that storage has refused is still there when the page comes back to it', async () => {
  const game = await openMatch(LINK);
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  expect(await moveAndSave(game)).toBe('refused');
  expect(movesOf(await reopen(game))).toHaveLength(1);
});

test('a game is known to have ended here after a reload, and one from a file is not', async () => {
  const game = await openMatch({
    from: 'link',
    query: '?game=reactor-99&seats=random,random&seed=7',
  });
  expect(game.save.endedHere(game.match)).toBe(false);
  await playOut(game.match);
  await game.save.write(game.match);
  const reloaded = await reopen(game);
  expect(reloaded.save.endedHere(reloaded.match)).toBe(true);
  const imported = await reopen(await openMatch({ from: 'file', save: saveOf(game.match) }));
  expect(imported.save.endedHere(imported.match)).toBe(false);
});

test('a game that is deleted while it is open comes back with its next move', async () => {
  const game = await openMatch(LINK);
  await deleteSave(game.save.id);
  expect(await moveAndSave(game)).toBe('stored');
  expect(movesOf(await reopen(game))).toHaveLength(1);
});

test('a tab that has fallen behind does not write over the one that played on', async () => {
  const behind = await openMatch(LINK);
  const ahead = await reopen(behind);
  await moveAndSave(ahead);
  await moveAndSave(ahead);
  expect(await moveAndSave(behind)).toBe('overtaken');
  expect(movesOf(await reopen(ahead))).toEqual(movesOf(ahead));
});

test('merely opening a game in a second tab does not stop the first', async () => {
  const first = await openMatch(LINK);
  await reopen(first);
  expect(await moveAndSave(first)).toBe('stored');
});

test('an imported file becomes a game of its own', async () => {
  const game = await openMatch(LINK);
  await moveAndSave(game);
  const imported = await openMatch({ from: 'file', save: saveOf(game.match) });
  expect(movesOf(imported)).toEqual(movesOf(game));
  expect(await listSaves()).toHaveLength(2);
});

test('a file that is refused stores nothing', async () => {
  await expect(openMatch({ from: 'file', save: { kind: 'save' } })).rejects.toThrow(InputError);
  expect(await listSaves()).toEqual([]);
});

test('saves are listed from the latest, and a damaged one is listed last but does not open', async () => {
  const summary = { game: 'power-failure', seats: [], finished: false };
  await writeSave('damaged', { summary: 'nonsense', save: { kind: 'save' } });
  await writeSave('old', { summary: { ...summary, savedAt: 1 } });
  await writeSave('recent', { summary: { ...summary, savedAt: 2 } });
  const saves = await listSaves();
  expect(saves.map(({ id }) => id)).toEqual(['recent', 'old', 'damaged']);
  expect(saves[2].summary).toBeNull();
  await expect(openMatch({ from: 'save', id: 'damaged' })).rejects.toThrow(InputError);
  expect(await readSave('damaged')).toMatchObject({ save: { kind: 'save' } });
});

test('a save that is not there opens nothing', async () => {
  expect(await openMatch({ from: 'save', id: 'nowhere' })).toBeNull();
});
