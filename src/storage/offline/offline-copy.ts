// The page's side of the service worker.

import { createStore } from 'zustand/vanilla';

interface OfflineCopy {
  /** Every file is kept, so the game runs with no network. */
  readonly ready: boolean;
  /** A newer version than this page's is kept. */
  readonly newerVersion: boolean;
}

export const offlineCopy = createStore<OfflineCopy>(() => ({ ready: false, newerVersion: false }));

let registration: ServiceWorkerRegistration | undefined;

function watchForWaiting(watched: ServiceWorkerRegistration): void {
  const look = () => {
    // The first version also waits for an instant, but behind no other.
    if (watched.waiting && watched.active) offlineCopy.setState({ newerVersion: true });
  };
  const follow = () => watched.installing?.addEventListener('statechange', look);
  watched.addEventListener('updatefound', follow);
  follow();
  look();
}

export async function keepOfflineCopy(): Promise<void> {
  if (!('serviceWorker' in navigator)) return;
  try {
    const { serviceWorker } = navigator;
    offlineCopy.setState({ ready: serviceWorker.controller !== null });
    // A second worker in charge means that another tab has taken the update.
    serviceWorker.addEventListener('controllerchange', () =>
      offlineCopy.setState(({ ready }) => ({ ready: true, newerVersion: ready })),
    );
    registration = await serviceWorker.register('service-worker.js');
    watchForWaiting(registration);
  } catch {
    // A private window or blocked storage refuses the worker, and the game then runs online.
  }
}

/** A browser looks only when a page loads, and an installed app may stay open for weeks. */
export function lookForNewerVersion(): void {
  // A host that is out of reach is asked again the next time.
  if (navigator.onLine) registration?.update().catch(() => {});
}

/** Once this is done, a reload opens the newer version. Other tabs go on with their own. */
export async function switchToNewerVersion(): Promise<void> {
  const waiting = registration?.waiting;
  if (!waiting) return;
  await new Promise((switched) => {
    navigator.serviceWorker.addEventListener('controllerchange', switched, { once: true });
    waiting.postMessage('take-over');
  });
}
