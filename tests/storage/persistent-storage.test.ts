import { expect, test, vi } from 'vitest';
import { holdsAnything } from '../../src/storage/persistent-storage';
import { openMatch } from '../../src/storage/saves/open-match';
import { emptyBrowser, LINK, moveAndSave } from './browser';

test('persistent storage is asked for with the first save, and once', async () => {
  await emptyBrowser();
  const persist = vi.fn(async () => false);
  vi.stubGlobal('navigator', { storage: { persist } });
  expect(await holdsAnything()).toBe(false);
  const game = await openMatch(LINK);
  expect(persist).toHaveBeenCalledOnce();
  await moveAndSave(game);
  expect(persist).toHaveBeenCalledOnce();
  expect(await holdsAnything()).toBe(true);
});
