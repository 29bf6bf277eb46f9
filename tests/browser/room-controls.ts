// Rooms on the tests' server, and more devices to bring to them.

import { expect, type Page } from '@playwright/test';
import { buildName } from '../../scripts/build-name';
import { openRoom } from '../../src/rooms/requests';
import { setupFor } from '../staged-games';
import { button, collectErrors, prepareContext, test as base } from './table-controls';

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export const test = base.extend({
  /** `await device(options)` gives a page in a browser of its own, which fails on errors as `page` does. */
  device: async ({ browser, webGl }, run) => {
    const [contexts, errors] = [[], []];
    await run(async (options = {}) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      await prepareContext(context, webGl);
      const page = await context.newPage();
      collectErrors(page, errors);
      return page;
    });
    expect(errors).toEqual([]);
    await Promise.all(contexts.map((context) => context.close()));
  },
});

/** Opens a room without the form, and gives its code. */
export function roomFor(url: string, game, players, { setup = {}, terms = {} } = {}) {
  return openRoom(
    { url, build: JSON.parse(buildName().BUILD_NAME) },
    { ...setupFor(players, 1, game), ...setup },
    { speed: 'instant', hints: false, ...terms },
  );
}

export const seats = (page: Page) =>
  page.getByRole('list', { name: 'Seats' }).getByRole('listitem');

export async function giveName(page: Page, name: string): Promise<void> {
  await page.getByLabel('Your name').fill(name);
  await page.keyboard.press('Enter');
}

export async function sitDown(page: Page, code: string, name: string): Promise<void> {
  await page.goto(`./?room=${code}`);
  await giveName(page, name);
  await button(page, 'Give up my seat').waitFor();
}

/** The first page, which must have a seat, starts the game. */
export async function startGame(...pages: Page[]): Promise<void> {
  await button(pages[0], /^Start/).click();
  await Promise.all(pages.map((page) => button(page, 'Pause').waitFor()));
}
