import { useEffect } from 'react';

/** Keeps the screen on until what it returns is called. Plain http has no wake lock. */
export function keepAwake(): () => void {
  let held: Promise<WakeLockSentinel | null> | undefined;
  const release = () => void held?.then((lock) => lock?.release());
  const take = () => {
    if (document.hidden || !('wakeLock' in navigator)) return;
    release();
    // A device that is saving power refuses.
    held = navigator.wakeLock.request('screen').catch(() => null);
  };

  take();
  // The browser drops the lock whenever the tab is hidden.
  document.addEventListener('visibilitychange', take);
  return () => {
    document.removeEventListener('visibilitychange', take);
    release();
  };
}

export function useWakeLock(active: boolean): void {
  useEffect(() => (active ? keepAwake() : undefined), [active]);
}
