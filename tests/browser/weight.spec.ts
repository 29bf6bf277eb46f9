// What the built game asks of the network.

import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { TOWER_GAME_IDS } from '../../src/games/catalogue';
import { test } from './own-host';
import { button, region } from './table-controls';

function gzippedScript(sent: string[]): number {
  const scripts = sent.filter((path) => path.endsWith('.js'));
  return scripts.reduce((sum, path) => sum + gzipSync(readFileSync(`dist/web${path}`)).length, 0);
}

function expectAtMost(limit: number, what: string, bytes: number): void {
  console.log(`${what}: ${(bytes / 1000).toFixed(1)} of ${limit / 1000} kB of gzipped script`);
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThanOrEqual(limit);
}

const READERS = [
  { locale: 'en-GB', saves: /Saved games/, supply: 'Supply', moved: /^[12] actions? left$/ },
  { locale: 'zh-TW', saves: /存檔/, supply: '供應區', moved: /^剩 [12] 個行動$/ },
];
// A screen's languages load together, so each game is weighed in one of them.
const VISITS = READERS.map((reader, place) => ({ ...reader, game: TOWER_GAME_IDS[place] }));

for (const { locale, game, saves, supply, moved } of VISITS) {
  test(`in ${locale}, the shelf and then ${game} keep to their size, and ask no other origin`, async ({
    page,
    context,
    host,
  }) => {
    host.publish('dist/web', 'untilChanged');
    const origins = new Set();
    context.on('request', (request) => origins.add(new URL(request.url()).origin));
    await page.goto(`./?lang=${locale}`);
    await button(page, saves).waitFor();
    await page.waitForLoadState('networkidle');
    expectAtMost(150_000, `The first screen in ${locale}`, gzippedScript(host.sent));

    const worker = page.waitForEvent('worker');
    await page.goto(`./?game=${game}&seats=expert:traps,expert:coal&seed=7`);
    // Each rival's lines are a file of their own.
    await expect
      .poll(() => host.sent.filter((path) => /\/(traps|coal)-.*\.js$/.test(path)))
      .toHaveLength(2);
    // Sound waits for a first touch.
    await region(page, supply).waitFor();
    await page.keyboard.press('Tab');
    await worker;
    // A worker has all its code once the first bot has moved.
    await page.getByRole('img', { name: moved }).waitFor();
    await page.locator('canvas').first().waitFor({ state: 'attached' });
    expectAtMost(400_000, `${game} in ${locale}`, gzippedScript(host.sent));
    expect([...origins]).toEqual([new URL(host.url).origin]);
  });
}

test('the content policy holds on a host that sends no header', async ({ context, host }) => {
  // Not the usual page, which fails on the refusal in its console.
  const page = await context.newPage();
  await page.goto('./');
  const sameHostByName = `${host.url.replace('127.0.0.1', 'localhost')}licences.md`;
  const outcome = await page.evaluate(
    (url) =>
      fetch(url, { mode: 'no-cors' }).then(
        () => 'answered',
        () => 'refused',
      ),
    sameHostByName,
  );
  expect(outcome).toBe('refused');
  expect(host.asked).not.toContain('/licences.md');
});
