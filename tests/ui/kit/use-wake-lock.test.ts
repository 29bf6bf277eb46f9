import { afterEach, expect, test, vi } from 'vitest';
import { keepAwake } from '../../../src/ui/kit/use-wake-lock';

afterEach(() => void vi.unstubAllGlobals());

const settled = () => new Promise(setImmediate);

/** A tab that, like a real one, loses its locks when it is hidden. */
function openTab({ needsTap = false } = {}) {
  const locks = new Set();
  const document = Object.assign(new EventTarget(), { hidden: false });
  const request = async () => {
    if (needsTap) throw new DOMException('Permission was denied', 'NotAllowedError');
    const lock = {
      release: async () => void locks.delete(lock),
      get released() {
        return !locks.has(lock);
      },
    };
    locks.add(lock);
    return lock;
  };
  vi.stubGlobal('document', document);
  vi.stubGlobal('navigator', { wakeLock: { request } });
  const setHidden = (hidden) => {
    if (hidden) locks.clear();
    Object.assign(document, { hidden }).dispatchEvent(new Event('visibilitychange'));
  };
  const tap = () => {
    needsTap = false;
    document.dispatchEvent(new Event('pointerup'));
  };
  return { locks, setHidden, tap };
}

test('the screen is kept on again when the tab comes back, until the game is left', async () => {
  const { locks, setHidden } = openTab();
  const leave = keepAwake();
  expect(locks.size).toBe(1);
  await settled();
  setHidden(true);
  expect(locks.size).toBe(0);
  setHidden(false);
  expect(locks.size).toBe(1);

  leave();
  setHidden(false);
  await expect.poll(() => locks.size).toBe(0);
});

test('a lock that was refused is asked for again on a tap, and more taps take no more', async () => {
  const { locks, tap } = openTab({ needsTap: true });
  const leave = keepAwake();
  await settled();
  expect(locks.size).toBe(0);
  tap();
  tap();
  await settled();
  const [first] = locks;
  tap();
  await settled();
  expect(locks.size).toBe(1);
  expect(locks.has(first)).toBe(true);

  leave();
  tap();
  await settled();
  expect(locks.size).toBe(0);
});
