// The page's side of the service worker.

import { createStore } from 'zustand/vanilla';

interface OfflineCopy {
  /** Every file is cached, so the game runs with no network. */
  readonly ready: boolean;
  /** A newer version than this page's is cached. */
  readonly newerVersion: boolean;
}

export const offlineCopy = createStore<OfflineCopy>(() => ({ ready: false, newerVersion: false }));

let registration: ServiceWorkerRegistration | undefined;

export async function registerServiceWorker(): Promise<void> {
  if (!('serviceWorker' in navigator)) return;
  try {
    offlineCopy.setState({ ready: navigator.serviceWorker.controller !== null });
    const { Workbox } = await import('workbox-window');
    const workbox = new Workbox('service-worker.js');
    workbox.addEventListener('waiting', () => offlineCopy.setState({ newerVersion: true }));
    // A second worker in charge means that another tab has taken the update.
    workbox.addEventListener('controlling', () =>
      offlineCopy.setState(({ ready }) => ({ ready: true, newerVersion: ready })),
    );
    // Workbox follows only one update, so after one that fails it has to start again.
    workbox.addEventListener(
      'redundant',
      ({ isExternal }) => isExternal && registerServiceWorker(),
    );
    registration = await workbox.register({ immediate: true });
  } catch {
    // A private window or blocked storage refuses the worker, and the game then runs online.
  }
}

/** A browser checks only when a page loads, and an installed app may stay open for weeks. */
export function checkForUpdate(): void {
  // A host that is out of reach is asked again the next time.
  if (navigator.onLine) registration?.update().catch(() => {});
}

/** Once this is done, a reload opens the newer version. Other tabs go on with their own. */
export async function activateUpdate(): Promise<void> {
  const waiting = registration?.waiting;
  if (!waiting) return;
  await new Promise((switched) => {
    navigator.serviceWorker.addEventListener('controllerchange', switched, { once: true });
    waiting.postMessage('take-over');
  });
}
