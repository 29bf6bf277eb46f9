// One state of the page is taken through many screens, and each screen is visited once for all the
// checks that ask for it.

import { expect, type Page } from '@playwright/test';
import { moveTo, textOf, type Screen } from '../screens';
import { redraw } from '../stage-clock';

export interface Check {
  readonly screens: readonly Screen[];
  /** It must see the usual text before the large. */
  readonly inOrder?: boolean;
  /** `tab` is the place of the open tab in its row, or 0. */
  faults(page: Page, screen: Screen, tab: number): Promise<string[]>;
}

const nameOf = ({ width, height, text, insets }: Screen) =>
  `${width}x${height}, text ${text} px${insets ? ', with insets' : ''}`;

/** Those with usual text come first, as a change of text costs more than a change of size. */
function screensOf(checks: readonly Check[]): Screen[] {
  const asked = new Map(checks.flatMap(({ screens }) => screens.map((one) => [nameOf(one), one])));
  return [...asked.values()].toSorted(
    (a, b) => a.text - b.text || a.width - b.width || a.height - b.height,
  );
}

/** The tabs that a table has on a small screen. */
export const BOARD_TABS = '[data-opens]';

/** Whatever shows of the selector `tabs` is opened in turn on each screen. */
export async function sweep(page: Page, what: string, checks: Check[], tabs?: string) {
  const screens = screensOf(checks);
  // The page may still have the large text of the last sweep.
  const goesBack = !checks.some(({ inOrder }) => inOrder) && textOf(page) > screens[0].text;
  for (const screen of goesBack ? screens.toReversed() : screens) {
    await moveTo(page, screen);
    const due = checks.filter(({ screens }) => screens.map(nameOf).includes(nameOf(screen)));
    const row = tabs ? await page.locator(`${tabs}:visible`).all() : [];
    for (const [place, tab] of (row.length > 0 ? row : [null]).entries()) {
      if (tab) await tab.dispatchEvent('click').then(() => redraw(page));
      for (const { faults } of due) {
        const where = `${what} at ${nameOf(screen)}${tab ? `, tab ${place + 1}` : ''}`;
        expect.soft(await faults(page, screen, place), where).toEqual([]);
      }
    }
  }
}
