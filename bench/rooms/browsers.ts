// Two browsers finish Power Failure in real time, over a poor network. One block is interrupted by a
// lost connection, and another by a killed server. Each screen must show every verdict of the save.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, type Page } from '@playwright/test';
import { launchOptions } from '../../scripts/find-browser.js';
import { checkSave } from '../../src/files/save';
import { percentile } from '../../src/hands/percentile';
import { isTowerMove } from '../../src/match/engine/record';
import { skipPainting } from '../../tests/browser/paint';
import { PHONE, roomFor, sitDown, startGame } from '../../tests/browser/room-controls';
import { button, expected, part, withholdWebGl } from '../../tests/browser/table-controls';
import { folder, serve } from './processes';
import { DELAY_MS, JITTER_MS, slowRelay } from './slow-relay';

const MOST_STEPS = 1000;
const IN_HAND = '[data-phase=held][data-by-person=true]';
const ENDING = '[aria-label="Final score"]';

/** Runs in the page. It notes each verdict that the stage draws, and how the held block moves. */
function watchStage() {
  const stage = document.querySelector('[data-tower-stage]').dataset;
  const seen = (window.seen = { verdicts: [], lagMs: [], stillMs: [] });
  let [judged, pressedAt, last] = [null, null, null];
  addEventListener('keydown', ({ key }) => key === ' ' && (pressedAt = performance.now()), true);

  new MutationObserver(() => {
    const { serial, phase, collapse, height, grip, byPerson, ticksToCalm } = stage;
    const now = performance.now();
    if ((collapse || phase === 'over') && serial !== judged) {
      seen.verdicts.push(`${collapse ?? 'stood'} on ${height}`);
      judged = serial;
    }
    if (pressedAt && grip === 'lower') seen.lagMs.push(now - pressedAt);
    if (grip === 'lower') pressedAt = null;
    // This count changes with every tick of a held block.
    if (byPerson === 'true' || grip !== 'lower') last = null;
    else if (ticksToCalm !== last?.ticksToCalm) {
      if (last) seen.stillMs.push(now - last.at);
      last = { ticksToCalm, at: now };
    }
  }).observe(document.querySelector('[data-tower-stage]'), { attributes: true });
}

async function stack(page: Page, { careless }) {
  const block = await page.locator(IN_HAND).getAttribute('data-serial');
  for (let presses = careless ? 9 : 0; presses > 0; presses--) {
    await page.keyboard.press('Shift+ArrowRight');
  }
  await page.keyboard.down('Space');
  await page.waitForFunction(
    () => !(document.querySelector('[data-tower-stage]').dataset.gap >= 0.05),
  );
  await page.keyboard.up('Space');
  await page.locator(`${IN_HAND}[data-serial="${block}"]`).waitFor({ state: 'detached' });
}

/** Follows the hint, and presses Enter twice, as one does when nothing seems to happen. */
async function move(page: Page) {
  await page.keyboard.press('h');
  await page.locator('[data-advice=given]').waitFor();
  await page.locator(':focus:not([aria-disabled=true])').waitFor();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await page.locator('[data-advice=given]').waitFor({ state: 'detached' });
  assert.doesNotMatch(await expected(page).textContent(), /could not/);
}

async function play(page: Page, beforeBlock) {
  const signs = [ENDING, `${IN_HAND} [role=application]`, '[data-deciding=true]'];
  for (let step = 0; step < MOST_STEPS; step++) {
    const next = await page.waitForFunction(
      (all) => all.find((sign) => document.querySelector(sign)),
      signs,
      { timeout: 120_000 },
    );
    const sign = await next.jsonValue();
    if (sign === ENDING) return;
    await (sign === signs[1] ? stack(page, await beforeBlock()) : move(page));
  }
  throw new Error('The game did not end.');
}

/** The notice comes, and then goes with no tap. */
async function sitThrough(pages: Page[], begin, end = () => {}) {
  const notices = pages.map((page) => page.getByText('The connection is lost'));
  await Promise.all([begin(), ...notices.map((notice) => notice.waitFor())]);
  await sleep(1000);
  end();
  await Promise.all(notices.map((notice) => notice.waitFor({ state: 'detached' })));
  // The game is told just after the room.
  await sleep(2 * JITTER_MS);
}

function verdictsIn({ moves }): string[] {
  return moves
    .filter(isTowerMove)
    .map(({ outcome, blocks, why }) =>
      outcome === 'stood' ? `stood on ${blocks.length - 1}` : `${why.cause} on ${why.height - 1}`,
    );
}

export async function browsers(length: 'quick' | 'full'): Promise<void> {
  const server = await serve('--data', join(folder, 'data'));
  const code = await roomFor(server.url, 'power-failure', ['human', 'human'], {
    setup: { choices: { quick: length === 'quick' } },
    terms: { speed: 'fast', hints: true },
  });
  const players = [];
  for (const [name, device] of Object.entries({ Ada: {}, Ben: PHONE })) {
    const [relay, browser] = [await slowRelay(server.url), await chromium.launch(launchOptions())];
    const options = { baseURL: relay.url, serviceWorkers: 'block', reducedMotion: 'reduce' };
    const page = await browser.newPage({ ...options, ...device });
    page.on('pageerror', assert.ifError);
    // Drawing in software would be measured in place of the network.
    for (const script of [withholdWebGl, skipPainting]) await page.addInitScript(script);
    await sitDown(page, code, name);
    players.push({ name, relay, browser, page });
  }
  const pages = players.map(({ page }) => page);
  await startGame(...pages);
  for (const page of pages) await part(page, 'tower').waitFor();
  for (const page of pages) await page.evaluate(watchStage);

  let blocks = 0;
  async function beforeBlock({ page, relay }) {
    blocks++;
    let mend;
    if (blocks === 2)
      await sitThrough(
        [page],
        () => (mend = relay.cut()),
        () => mend(),
      );
    if (blocks === 3) await sitThrough(pages, server.restart);
    return { careless: blocks === 4 };
  }
  await Promise.all(players.map((player) => play(player.page, () => beforeBlock(player))));
  assert.ok(blocks >= 4, 'The game ended before every mishap had been met.');

  const downloading = pages[1].waitForEvent('download');
  await button(pages[1], 'Export').click();
  const file = JSON.parse(readFileSync(await (await downloading).path(), 'utf8'));
  const { replays, record } = await checkSave(file);
  assert.ok(replays);
  const verdicts = verdictsIn(record);
  const falls = verdicts.filter((verdict) => !verdict.startsWith('stood')).length;
  console.log(`Delay each way: ${DELAY_MS} ± ${JITTER_MS} ms.`);
  console.log(`${record.moves.length} moves, ${verdicts.length} blocks, ${falls} of which fell.`);

  for (const { name, page } of players) {
    const seen = await page.evaluate(() => window.seen);
    assert.deepEqual(seen.verdicts, verdicts);
    const figures = (times) =>
      [50, 95, 100].map((percent) => Math.round(percentile(times, percent))).join(' / ');
    console.log(`${name} saw every verdict: ${await page.locator(`${ENDING} h2`).textContent()}`);
    console.log(`  From a key to the hand, median / 95% / most: ${figures(seen.lagMs)} ms`);
    console.log(`  Between the ticks of a watched block: ${figures(seen.stillMs)} ms`);
  }
  await Promise.all(players.map(({ browser }) => browser.close()));
}
