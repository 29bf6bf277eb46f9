// The table's real controls, found by their roles and names.

import {
  test as base,
  expect,
  type BrowserContext,
  type Locator,
  type Page,
} from '@playwright/test';
import { saveOf } from '../../src/files/save';
import { skipPainting } from './paint';
import { installStageClock } from './stage-clock';

export function withholdWebGl() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return kind.startsWith('webgl') ? null : getContext.call(this, kind, options);
  };
}

/** A fresh deal draws one word. The ids of saves draw more, and must stay unlike each other. */
function dealInOrder() {
  const draw = crypto.getRandomValues.bind(crypto);
  let seed = 7;
  crypto.getRandomValues = (words) => (words.length === 1 ? words.fill(seed++) : draw(words));
}

export async function prepareContext(context: BrowserContext, webGl: boolean): Promise<void> {
  if (!webGl) await context.addInitScript(withholdWebGl);
  if (!webGl) await context.addInitScript(skipPainting);
  await context.addInitScript(dealInOrder);
  await context.addInitScript(installStageClock, webGl ? 1 : 16);
}

export function collectErrors(page: Page, errors: string[]): void {
  page.on('console', (message) => {
    const { url } = message.location();
    // The game's page names its icon. The file on which `storeEntry` stands does not.
    if (message.type() !== 'error' || url.endsWith('/favicon.ico')) return;
    errors.push(`${message.text()} ${url}`);
  });
  page.on('pageerror', (error) => errors.push(error.message));
}

/** Every test fails on a console error or an uncaught exception. */
export const test = base.extend({
  // Without it the tower is flat, with the same controls, and the page is not painted.
  webGl: [false, { option: true }],
  // Making sounds keeps a thread busy. The tests that draw make them too.
  sound: [false, { option: true }],
  // Far fewer pixels are drawn, while the page keeps its layout.
  deviceScaleFactor: 0.3,
  context: async ({ context, webGl, sound }, run) => {
    if (!webGl && !sound) await context.addInitScript(() => delete window.AudioContext);
    await prepareContext(context, webGl);
    await run(context);
  },
  page: async ({ page }, run) => {
    const errors: string[] = [];
    collectErrors(page, errors);
    await run(page);
    expect(errors).toEqual([]);
  },
});

export const region = (page: Page, name: string | RegExp) => page.getByRole('region', { name });
export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name });

export const hand = (page: Page) => region(page, /(Your|’s) hand$/);
export const mat = (page: Page) => region(page, /(Your|’s) plants$/);
export const supply = (page: Page) => region(page, 'Supply');
export const cities = (page: Page) => region(page, 'Cities');
export const panel = (page: Page) => region(page, 'Your choice');
export const part = (page: Page, name: string) => page.locator(`[data-part="${name}"]`);
export const expected = (page: Page) => page.locator('[data-deciding]').getByRole('status');
export const actionsLeft = (page: Page) => page.getByRole('img', { name: /actions? left$/ });

/** Cards in a full hand overlap from the right. A refused one still answers, with its reason. */
export async function tap(piece: Locator): Promise<void> {
  await piece.click({ position: { x: 14, y: 40 }, force: true });
}

export async function confirm(page: Page): Promise<void> {
  await panel(page).locator('[data-confirms]').click();
}

export async function chooseSpeed(page: Page, speed: string): Promise<void> {
  await button(page, 'Pause').click();
  await button(page, speed).click();
  await button(page, 'Resume').click();
}

export async function readLog(page: Page): Promise<string[]> {
  await button(page, /^Log$/).click();
  const lines = await page.getByRole('dialog').getByRole('listitem').allTextContents();
  await button(page, 'Close').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  return lines;
}

/** Puts an entry where the page keeps its saves. It leaves the game, and opens nothing of it. */
export async function storeEntry(page: Page, id: string, entry: unknown): Promise<void> {
  await page.goto('./icon.svg');
  await page.evaluate(
    ([key, value]) =>
      new Promise((resolve, reject) => {
        const opening = indexedDB.open('carbon-tower');
        opening.onupgradeneeded = () => opening.result.createObjectStore('saves');
        opening.onerror = () => reject(opening.error);
        opening.onsuccess = () => {
          const writing = opening.result.transaction('saves', 'readwrite');
          writing.objectStore('saves').put(JSON.parse(value), key);
          writing.oncomplete = () => resolve(null);
        };
      }),
    [id, JSON.stringify(entry)],
  );
}

export async function openGame(page: Page, match): Promise<void> {
  await storeEntry(page, 'staged', { save: saveOf(match) });
  await page.goto('./?save=staged');
  await page.locator('[data-deciding]').first().waitFor();
}
