import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page } from '@playwright/test';
import sirv from 'sirv';
import { test as base } from './table-controls';

const SUB_PATH = '/games/tower';

/** How long the browser may keep a file in its own cache. */
const CACHING = {
  never: { dev: true },
  untilChanged: { dev: true, etag: true },
  always: { maxAge: 3600 },
};
type Caching = keyof typeof CACHING;

/** A bare static host on loopback, with the built game under a sub-path. */
async function startHost(usual: Caching) {
  let files;
  const publish = (folder: string, caching = usual) => (files = sirv(folder, CACHING[caching]));
  publish('dist/web');

  const asked = new Set<string>();
  /** A file is here as many times as it was sent whole. */
  const sent: string[] = [];
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${SUB_PATH}/`)) return void response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    asked.add(request.url);
    files(request, response);
    if (response.statusCode === 200) sent.push(request.url);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}/`,
    asked,
    sent,
    publish,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/** Gives each test a host of its own, which it can stop or give another build. */
export const test = base.extend({
  host: async ({ serviceWorkers }, run) => {
    // With nothing in the browser's own cache, only the service worker can answer for a lost file.
    const host = await startHost(serviceWorkers === 'allow' ? 'never' : 'always');
    await run(host);
    host.stop();
  },
  baseURL: ({ host }, run) => run(host.url),
});

/** Visits the shelf until every file is kept. Needs `test.use({ serviceWorkers: 'allow' })`. */
export async function visitUntilReadyOffline(page: Page): Promise<void> {
  await page.goto('./');
  await page.getByText('Ready to play offline.').waitFor();
}
