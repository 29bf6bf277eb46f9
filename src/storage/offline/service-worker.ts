// Keeps every built file, so that the game runs offline.

/// <reference lib="webworker" />
import { PrecacheController, PrecacheRoute } from 'workbox-precaching';
import { registerRoute, setDefaultHandler } from 'workbox-routing';

declare const self: ServiceWorkerGlobalScope;

const precache = new PrecacheController();
precache.addToCacheList(self.__WB_MANIFEST);

// `?save=`, `?game=` and the rest are all the one page.
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/.*/] }));

// A tab that still runs an older version asks for that version's files, which the host has dropped.
// Like the route above, this takes only GET, so all that is posted to `rooms/` passes untouched.
setDefaultHandler(
  async ({ request }) => (await caches.match(request, { ignoreVary: true })) ?? fetch(request),
);

async function takeOver(event: ExtendableEvent): Promise<void> {
  await self.clients.claim();
  // The tab that asked for the update is about to reload. Any other may be in the middle of a game,
  // so the older files then stay until the next update.
  const tabs = await self.clients.matchAll({ type: 'window' });
  if (tabs.length <= 1) await precache.activate(event);
}

self.addEventListener('install', (event) => void precache.install(event));
self.addEventListener('activate', (event) => event.waitUntil(takeOver(event)));
self.addEventListener('message', ({ data }) => {
  if (data === 'take-over') void self.skipWaiting();
});
