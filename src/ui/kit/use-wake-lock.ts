import { useEffect } from 'react';

/** The browser drops the lock whenever the tab is hidden, and WebKit grants none before a tap. */
const CHANCES = ['visibilitychange', 'pointerup', 'keydown'];

/** Keeps the screen on until what it returns is called. Plain http has no wake lock. */
export function keepAwake(): () => void {
  const wanted = new AbortController();
  let held: WakeLockSentinel | null = null;
  let asking = false;

  async function take() {
    if (asking || document.hidden || !('wakeLock' in navigator)) return;
    if (held && !held.released) return;
    asking = true;
    // A device that is saving power refuses.
    held = await navigator.wakeLock.request('screen').catch(() => null);
    asking = false;
    if (wanted.signal.aborted) await held?.release();
  }

  void take();
  for (const type of CHANCES) {
    document.addEventListener(type, take, { signal: wanted.signal, capture: true });
  }
  return () => {
    wanted.abort();
    void held?.release();
  };
}

export function useWakeLock(active: boolean): void {
  useEffect(() => (active ? keepAwake() : undefined), [active]);
}
