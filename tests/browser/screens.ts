// Screens of any size, with text of any size.

import { expect, type Page } from '@playwright/test';
import { blockInHand, stage, toppleTower } from './stacking-controls';
import { button, openGame, part } from './table-controls';

export const screen = (width, height, text = 16) => ({ width, height, text });

/** The note that there is no WebGL is put away, since players who have it never see one. */
export async function sitDown(page: Page, match): Promise<void> {
  await openGame(page, match);
  await button(stage(page), 'no WebGL').click();
}

/** Confirms a dirty action and brings the tower down. `check` sees the block in hand, then the ruin. */
export async function checkThroughCollapse(page: Page, check): Promise<void> {
  await part(page, 'confirm').tap();
  await blockInHand(page);
  await check(page, 'stacking');
  await toppleTower(page, 'keyboard');
  await button(stage(page), 'Continue').waitFor();
  await check(page, 'collapse');
}

/** How far the whole page can scroll. */
export const pageScroll = (page: Page) =>
  page.locator('main').evaluate((main) => main.scrollHeight - main.clientHeight);

/** Sets the browser's own size of text, as a reader would. Media queries follow it too. */
export async function setTextSize(page: Page, text: number): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send('Page.setFontSizes', { fontSizes: { standard: text } });
  await expect(page.locator('html')).toHaveCSS('font-size', `${text}px`);
}

export async function moveTo(page: Page, { width, height, text }): Promise<void> {
  await setTextSize(page, text);
  await page.setViewportSize({ width, height });
  await page.evaluate(
    () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
  );
}
