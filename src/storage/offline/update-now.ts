import { activateUpdate } from './offline-copy';

async function fetchUpdate(): Promise<void> {
  const registration = await navigator.serviceWorker?.getRegistration();
  await registration?.update();
  const worker = registration?.installing;
  if (!worker) return;
  await new Promise((settled) => worker.addEventListener('statechange', settled, { once: true }));
}

/** For a page that knows it is out of date. Once this is done, a reload opens the host's version. */
export async function updateNow(): Promise<void> {
  // If that fails, a reload is still the best that can be done.
  await fetchUpdate().catch(() => {});
  await activateUpdate();
}
