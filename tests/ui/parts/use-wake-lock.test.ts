import { afterEach, expect, test, vi } from 'vitest';
import { keepAwake } from '../../../src/ui/parts/use-wake-lock';

afterEach(() => void vi.unstubAllGlobals());

/** A tab that, like a real one, loses its locks when it is hidden. */
function openTab() {
  const locks = new Set();
  const document = Object.assign(new EventTarget(), { hidden: false });
  const request = async () => {
    const lock = { release: async () => void locks.delete(lock) };
    locks.add(lock);
    return lock;
  };
  vi.stubGlobal('document', document);
  vi.stubGlobal('navigator', { wakeLock: { request } });
  const setHidden = (hidden) => {
    if (hidden) locks.clear();
    Object.assign(document, { hidden }).dispatchEvent(new Event('visibilitychange'));
  };
  return { locks, setHidden };
}

test('the screen is kept on again when the tab comes back, until the game is left', async () => {
  const { locks, setHidden } = openTab();
  const leave = keepAwake();
  expect(locks.size).toBe(1);
  setHidden(true);
  expect(locks.size).toBe(0);
  setHidden(false);
  expect(locks.size).toBe(1);

  leave();
  setHidden(false);
  await expect.poll(() => locks.size).toBe(0);
});
