// Screens of any size, with text of any size.

import type { CDPSession, Page } from '@playwright/test';
import { stage } from './stacking-controls';
import { redraw } from './stage-clock';
import { openGame } from './table-controls';

export interface Screen {
  readonly width: number;
  readonly height: number;
  /** The browser's own size of text, as a reader sets it. Media queries follow it too. */
  readonly text: number;
  readonly insets?: Readonly<Record<'top' | 'right' | 'bottom' | 'left', number>>;
}

const NO_INSETS = { top: 0, right: 0, bottom: 0, left: 0 };

export const screen = (width, height, text = 16): Screen => ({ width, height, text });

/** Players who have WebGL never see the note that there is none. */
export const dismissWebGlNotice = (page: Page) =>
  stage(page).locator('[role=alert] button').dispatchEvent('click');

export async function sitDown(page: Page, match): Promise<void> {
  await openGame(page, match);
  await dismissWebGlNotice(page);
}

/** Each page's settings, which last only as long as the session that made them. */
const emulated = new WeakMap<Page, { session: CDPSession; text: number; insets?: object }>();

export const textOf = (page: Page) => emulated.get(page)?.text ?? 16;

export async function moveTo(page: Page, { width, height, text, insets }: Screen): Promise<void> {
  const before = emulated.get(page) ?? {
    session: await page.context().newCDPSession(page),
    text: 16,
  };
  const { session } = before;
  emulated.set(page, { session, text, insets });
  // Each of these lays the whole page out again, even if it changes nothing.
  await Promise.all([
    text !== before.text && session.send('Page.setFontSizes', { fontSizes: { standard: text } }),
    insets !== before.insets &&
      session.send('Emulation.setSafeAreaInsetsOverride', { insets: insets ?? NO_INSETS }),
    page.setViewportSize({ width, height }),
  ]);
  const { top, right, bottom, left } = insets ?? NO_INSETS;
  await page.waitForFunction(
    (wanted) => {
      const root = getComputedStyle(document.documentElement);
      const edges = ['top', 'right', 'bottom', 'left'].map((edge) => `--safe-${edge}`);
      const lengths = ['font-size', ...edges].map((name) =>
        parseFloat(root.getPropertyValue(name)),
      );
      return [innerWidth, innerHeight, ...lengths].join() === wanted;
    },
    [width, height, text, top, right, bottom, left].join(),
    { polling: 10 },
  );
  await redraw(page);
}
