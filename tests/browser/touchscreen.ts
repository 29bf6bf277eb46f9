import type { Page } from '@playwright/test';

/** Real touch events, of the types Start, Move, End and Cancel. Playwright itself can only tap. */
export async function touchscreenOf(page: Page) {
  const device = await page.context().newCDPSession(page);
  return (type, ...touchPoints) =>
    device.send('Input.dispatchTouchEvent', { type: `touch${type}`, touchPoints });
}
