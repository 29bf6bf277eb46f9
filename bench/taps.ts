// How long the page takes to answer the tap that makes a move, in two builds side by side.
// Usage: npm run bench:taps -- OTHER_BUILD [GAME...]   (the dist/web of another checkout)

import { chromium, type Browser, type Page } from '@playwright/test';
import { preview } from 'vite';
import { launchOptions } from '../scripts/find-browser.js';
import { GAME_IDS } from '../src/games/catalogue';
import { percentile } from '../src/hands/percentile';

const TAPS = 40;
const TAPS_A_GAME = 10;
const LONGEST_WAIT = 4000;

/** Bots answer at once, buttons listen sooner, and no scene is drawn. */
function hurry() {
  localStorage.setItem('carbon-tower:settings', '{"version":1,"speed":"instant","muted":true}');
  const { setTimeout } = window;
  window.setTimeout = (callback, delay = 0) => setTimeout(callback, delay / 20);
  HTMLCanvasElement.prototype.getContext = () => null;
}

/** From the click to the end of React's work and the layout. `null` if it made no move. */
async function clickFocused(): Promise<number | null> {
  const log = document.querySelector('[role=log]')!;
  const before = log.innerHTML;
  const start = performance.now();
  (document.activeElement as HTMLElement).click();
  await Promise.resolve();
  document.body.getBoundingClientRect();
  const took = performance.now() - start;
  return log.innerHTML === before ? null : took;
}

/** Plays the hint. Gives `undefined` if the person has a block to stack, or no move comes. */
async function timeHintedMove(page: Page): Promise<number | null | undefined> {
  const asked = page.locator('[data-deciding=true]').first();
  const stacking = page.locator('[data-stacking=true]').first();
  try {
    await asked.or(stacking).first().waitFor({ timeout: LONGEST_WAIT });
  } catch {
    return undefined;
  }
  if (await stacking.isVisible()) return undefined;
  await page.keyboard.press('h');
  await page.waitForTimeout(300);
  return page.evaluate(clickFocused);
}

async function open(browser: Browser, outDir: string) {
  const server = await preview({ configFile: false, build: { outDir }, preview: { port: 0 } });
  const page = await browser.newPage({
    baseURL: server.resolvedUrls!.local[0],
    viewport: { width: 1280, height: 720 },
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
  });
  await page.addInitScript(hurry);
  return { server, page };
}

const [other, ...named] = process.argv.slice(2);
if (!other) throw new Error('Name the folder of the build to compare with.');
const browser = await chromium.launch(launchOptions());
const builds = [await open(browser, other), await open(browser, 'dist/web')];
try {
  console.log('Milliseconds: median (quartiles). The other build, then this one.');
  for (const game of named.length > 0 ? named : GAME_IDS) {
    const times = builds.map((): number[] => []);
    for (let seed = 1; seed <= TAPS && times.some(({ length }) => length < TAPS); seed++) {
      // The builds take turns, so that a change in the machine's speed falls on both.
      for (const [index, { page }] of builds.entries()) {
        await page.goto(`./?game=${game}&seats=human,regular&seed=${seed}`);
        for (let tap = 0; tap < TAPS_A_GAME; tap++) {
          const took = await timeHintedMove(page);
          if (took === undefined) break;
          if (took !== null) times[index]!.push(took);
        }
        await page.goto('about:blank');
      }
    }
    const figures = times.map((each) => {
      const [low, median, high] = [25, 50, 75].map((at) => percentile(each, at).toFixed(1));
      return `${median} (${low}-${high}) of ${each.length} taps`;
    });
    console.log(game.padEnd(14), figures.join('  |  '));
  }
} finally {
  await browser.close();
  await Promise.all(builds.map(({ server }) => server.close()));
}
