// The tables that have no tower, with the browser's text at 200%.

import { expect } from '@playwright/test';
import { spotsIn } from '../../src/rules/power-play/board';
import { soloSeats } from '../staged-games';
import { deciding, stagedGrid } from '../ui/power-grid/staged';
import { stagedPlay } from '../ui/power-play/staged';
import { holds, stagedReactor } from '../ui/reactor-99/staged';
import { PICTURED, UNREAD } from './pictured';
import { readingFaults } from './reading-faults';
import { moveTo, pageScroll } from './screens';
import { openGame, part, test, withoutWebGl } from './table-controls';

test.use({ ...withoutWebGl, hasTouch: true, contextOptions: { reducedMotion: 'reduce' } });

const PHONE = { width: 390, height: 844 };
const SCREENS = [
  { width: 1440, height: 900 },
  { width: 1180, height: 820 },
  { width: 820, height: 1180 },
  PHONE,
];
const lateGrid = (phase) =>
  stagedGrid(soloSeats(6), (view) => view.round > 6 && deciding(phase, view));
const withSpark = (count) =>
  stagedReactor(
    soloSeats(count),
    (view) => view.viewer === 0 && view.hand.length === 3 && holds(view, 'spark'),
  );
const fullBoard = () =>
  stagedPlay(
    soloSeats(4),
    ({ viewer, phase, stack, locations, hand }) =>
      viewer === 0 &&
      phase.step === 'turn' &&
      stack.length === 0 &&
      spotsIn(locations).length >= 20 &&
      hand.length >= 4,
  );

const TABLES = {
  'Reactor 99 for two': () => withSpark(2),
  'Reactor 99 for six': () => withSpark(6),
  'Power Grid while bidding': () => lateGrid('bidding'),
  'Power Grid while buying': () => lateGrid('buying'),
  'Power Grid while building': () => lateGrid('building'),
  'Power Play with a full board': fullBoard,
  'Power Play at the end of a round': () =>
    stagedPlay(
      soloSeats(3),
      ({ viewer, round, phase, stack }) =>
        viewer === 0 && round > 2 && phase.next === 'influence' && stack.length === 0,
    ),
};

/** Runs in the page. Each element that has words of its own, with their size if they are shown. */
function textSizes(except: string) {
  return [...document.querySelectorAll('main *')].flatMap((element) => {
    const own = [...element.childNodes].filter((node) => node instanceof Text);
    const words = own.map(({ data }) => data.trim()).join('');
    const shown = element.checkVisibility() && !element.closest(except);
    return words ? { words, size: shown && parseFloat(getComputedStyle(element).fontSize) } : [];
  });
}

/** The words that are less than twice as large at 200% as at 100%. It leaves the page at 200%. */
async function undoubled(page, screen) {
  await moveTo(page, { ...screen, text: 16 });
  const usual = await page.evaluate(textSizes, PICTURED);
  await moveTo(page, { ...screen, text: 32 });
  const large = await page.evaluate(textSizes, PICTURED);
  expect(usual.filter(({ size }) => size).length).toBeGreaterThan(5);
  expect(large).toHaveLength(usual.length);
  return large
    .filter(({ size }, index) => size && size < 1.99 * usual[index].size)
    .map(({ words, size }) => `${words} is ${size} px`);
}

for (const [name, staged] of Object.entries(TABLES)) {
  test(`${name}: text doubles, and nothing is cut, overlaid or out of reach`, async ({ page }) => {
    await openGame(page, staged());
    for (const screen of SCREENS) {
      const where = `${screen.width}×${screen.height}`;
      await moveTo(page, { ...screen, text: 32 });
      const tabs = await page.locator('[data-opens]').all();
      for (const tab of tabs.length > 0 ? tabs : [null]) {
        await tab?.tap();
        expect.soft(await undoubled(page, screen), where).toEqual([]);
        expect.soft(await page.evaluate(readingFaults, UNREAD), where).toEqual([]);
        // The menu keeps its place, so it would lie over whatever the whole page scrolled under it.
        expect.soft(await pageScroll(page), where).toBeLessThan(2);
      }
    }
  });
}

test('the words on a card in a Reactor 99 hand are as large as the names of the crew', async ({
  page,
}) => {
  await moveTo(page, { ...PHONE, text: 32 });
  await openGame(page, withSpark(2));
  await expect(part(page, 'hand').getByText('Adds 1 or 11').first()).toHaveCSS('font-size', '26px');
});

test('a Power Play card, location or player can be read at full size on a phone', async ({
  page,
}) => {
  await moveTo(page, { ...PHONE, text: 32 });
  await openGame(page, fullBoard());
  for (const [name, key] of [
    ['card', 'i'],
    ['ability', 'i'],
    ['seat-1', 'Enter'],
  ]) {
    await page.locator(`[data-part^=${name}]`).first().press(key);
    await expect(page.getByRole('dialog')).toBeVisible();
    expect.soft(await page.evaluate(readingFaults), name).toEqual([]);
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toHaveCount(0);
  }
});

test('a board that scrolls follows the keyboard, and shows where a hint points', async ({
  page,
}) => {
  await moveTo(page, { ...PHONE, text: 32 });
  await openGame(page, fullBoard());
  const abilities = page.locator('[data-part^=ability-]');
  await abilities.first().focus();
  for (let presses = 0; presses < 6; presses++) {
    await page.keyboard.press('ArrowDown');
    await expect(page.locator(':focus')).toBeInViewport({ ratio: 0.9 });
  }

  await part(page, 'seat-0').scrollIntoViewIfNeeded();
  await part(page, 'hint').tap();
  await expect(page.locator('[data-location] [aria-pressed=true]')).toBeInViewport({ ratio: 0.9 });
});
