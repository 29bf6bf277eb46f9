import { beforeEach, describe, expect, test, vi } from 'vitest';
import { openMatch } from '../../../src/storage/saves/open-match';
import { gamesAtRisk } from '../../../src/storage/saves/pending-writes';
import { deleteSave, listPendingSaves, listSaves } from '../../../src/storage/saves/saved-games';
import { emptyBrowser, LINK, moveAndSave, movesOf, refuse, reopen, takeCard } from '../browser';

let items;
beforeEach(async () => {
  items = await emptyBrowser();
});

const refuseTransactions = () => refuse(IDBDatabase.prototype, 'transaction');

async function everyGamesMoves() {
  const games = await listSaves();
  return Promise.all(games.map(async (save) => movesOf(await reopen({ save }))));
}

describe('a move that IndexedDB refuses', () => {
  test('is in localStorage at once, and the game is listed and opens from there', async () => {
    const game = await openMatch(LINK);
    refuseTransactions();
    expect(await moveAndSave(game)).toBe('in-reserve');
    expect([...items.keys()]).toEqual([`carbon-tower:unwritten:${game.save.id}`]);
    expect(gamesAtRisk.getState()).toEqual([]);
    expect(listPendingSaves()).toMatchObject([{ id: game.save.id, summary: { round: 1 } }]);
    expect(movesOf(await reopen(game))).toEqual(movesOf(game));
  });

  test('is played on from after a reload, and is one game again once IndexedDB works', async () => {
    const game = await openMatch(LINK);
    const refusal = refuseTransactions();
    await moveAndSave(game);
    const reloaded = await reopen(game);
    expect(await moveAndSave(reloaded)).toBe('in-reserve');
    refusal.mockRestore();
    await reloaded.save.write(reloaded.match);
    expect(reloaded.save.status.getState()).toBe('stored');
    expect(items.size).toBe(0);
    expect(await everyGamesMoves()).toEqual([movesOf(reloaded)]);
  });

  test('is listed in place of the older entry where storage is only full', async () => {
    const game = await openMatch(LINK);
    refuse(IDBObjectStore.prototype, 'put');
    await moveAndSave(game);
    expect(await everyGamesMoves()).toEqual([movesOf(game)]);
  });

  test('is not written over by a tab that has not seen it', async () => {
    const game = await openMatch(LINK);
    const behind = await reopen(game);
    refuseTransactions();
    await moveAndSave(game);
    expect(await moveAndSave(behind, 1)).toBe('overtaken');
    expect(movesOf(await reopen(game))).toEqual(movesOf(game));
  });

  test('is at risk if localStorage refuses it too, until either takes a later one', async () => {
    const game = await openMatch(LINK);
    refuseTransactions();
    const refusal = refuse(localStorage, 'setItem');
    expect(await moveAndSave(game)).toBe('refused');
    expect(gamesAtRisk.getState()).toEqual([game.save.id]);
    expect((await reopen(game)).save.status.getState()).toBe('refused');
    refusal.mockRestore();
    expect(await moveAndSave(game)).toBe('in-reserve');
    expect(gamesAtRisk.getState()).toEqual([]);
  });
});

describe('a page that goes before its last move is stored', () => {
  /** The write never reaches storage, as when the page that asked for it is gone. */
  async function moveAndGo({ match, save }) {
    const stalled = vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementation(() => ({
      objectStore: () => ({ get: () => ({}) }),
    }));
    takeCard(match, 1);
    void save.write(match);
    await expect.poll(() => stalled, { interval: 1 }).toHaveBeenCalled();
    save.flush();
    stalled.mockRestore();
  }

  test('loses nothing', async () => {
    const game = await openMatch(LINK);
    await moveAndSave(game);
    await moveAndGo(game);
    expect(movesOf(await reopen(game))).toHaveLength(2);
    expect(items.size).toBe(0);
  });

  test('does not write over another tab that has played on, and is kept beside it', async () => {
    const game = await openMatch(LINK);
    const other = await reopen(game);
    await moveAndGo(game);
    await moveAndSave(other);
    await moveAndSave(other);
    expect(movesOf(await reopen(game))).toEqual(movesOf(other));
    expect(await everyGamesMoves()).toContainEqual(movesOf(game));
  });

  test('does not bring back a game that is then deleted', async () => {
    const game = await openMatch(LINK);
    await moveAndGo(game);
    await deleteSave(game.save.id);
    expect(await reopen(game)).toBeNull();
  });
});
