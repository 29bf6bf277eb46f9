// A phone whose browser doubles the size of text.

import { expect, type Page } from '@playwright/test';
import { atFirstAction, crowdedGame, stagedGame } from '../staged-games';
import { readingFaults } from './reading-faults';
import { checkThroughCollapse, moveTo, screen, sitDown } from './screens';
import { blockInHand, stage } from './stacking-controls';
import { button, hand, openGame, part, test, withoutWebGl } from './table-controls';
import { touchscreenOf } from './touchscreen';

test.use({ ...withoutWebGl, hasTouch: true, contextOptions: { reducedMotion: 'reduce' } });

const FOUR = ['human', 'regular', 'novice', 'expert'];
const PHONES = [screen(844, 390, 32), screen(390, 844, 32)];

async function expectReadable(page: Page, what: string): Promise<void> {
  for (const phone of PHONES) {
    await moveTo(page, phone);
    expect.soft(await page.evaluate(readingFaults), `${what}, ${phone.width} wide`).toEqual([]);
  }
}

async function expectBoardsReadable(page: Page): Promise<void> {
  await moveTo(page, PHONES[0]);
  for (const board of ['supply', 'cities', 'plants']) {
    await part(page, `tab-${board}`).tap();
    await expectReadable(page, board);
  }
}

async function reopenIn(page: Page, language: string): Promise<void> {
  await page.goto(`./?save=staged&lang=${language}`);
  await expect(page.locator('html')).toHaveAttribute('lang', new RegExp(`^${language}`));
  await stage(page).locator('[role=alert] button').dispatchEvent('click');
}

for (const language of ['en', 'zh-TW']) {
  test(`a crowded table and all that can be picked up are readable in ${language}`, async ({
    page,
  }) => {
    await openGame(page, crowdedGame());
    await reopenIn(page, language);
    await expectBoardsReadable(page);
    for (const [what, piece] of Object.entries({
      payment: part(page, 'plants-coal'),
      rival: part(page, 'seat-1'),
      event: part(page, 'hand').getByRole('button').nth(1),
      fuel: part(page, 'hand').getByRole('button').last(),
    })) {
      await piece.scrollIntoViewIfNeeded();
      // A refused card still answers, with its reason.
      await piece.tap({ force: true });
      await expect(part(page, 'choice')).toBeVisible();
      await expectReadable(page, what);
      await part(page, 'back').tap();
    }
    await part(page, 'hint').tap();
    await page.locator('[data-advice=given]').waitFor();
    await expectReadable(page, 'hint');
    for (const piece of [part(page, 'seat-0'), part(page, 'hand').getByRole('button').first()]) {
      await piece.press('i');
      await expect(page.getByRole('dialog')).toBeVisible();
      await expectReadable(page, 'reading');
      await page.keyboard.press('Escape');
    }
  });

  test(`cities, discards, rewards, the curtain and the score are readable in ${language}`, async ({
    page,
  }) => {
    const at = (step, also = (_view) => true) =>
      stagedGame(FOUR, (view) => view.viewer === 0 && view.phase.step === step && also(view));
    for (const [what, match] of Object.entries({
      cities: at('cities', ({ lastTurn }) => lastTurn !== null),
      discard: at('discarding', (view) => view.hand.length > 3),
      reward: at('reward'),
      curtain: crowdedGame(Array(4).fill('human')),
      score: stagedGame(FOUR, ({ phase }) => phase.step === 'over'),
    })) {
      await page.goto('./?lang=en');
      await button(page, 'Settings').waitFor();
      await openGame(page, match);
      await reopenIn(page, language);
      if (what === 'score') await page.locator('figure').waitFor();
      await expectReadable(page, what);
    }
  });
}

test('the boards of Power On! are readable', async ({ page }) => {
  await sitDown(page, stagedGame(['human', 'regular'], atFirstAction, { game: 'power-on' }));
  await expectBoardsReadable(page);
});

test('the table’s words are twice their usual size, and its parts share one screen', async ({
  page,
}) => {
  await sitDown(page, crowdedGame());
  const sizes = () =>
    page
      .locator('[data-part=prompt] [role=status], [data-opens], [data-opens] strong, h2:visible')
      .and(page.locator(':not([data-part=hand] *)'))
      .evaluateAll((all) => all.map((one) => parseFloat(getComputedStyle(one).fontSize)));
  for (const phone of PHONES) {
    await moveTo(page, { ...phone, text: 16 });
    const usual = await sizes();
    expect(usual.length).toBeGreaterThan(6);
    await moveTo(page, phone);
    expect(await sizes()).toEqual(usual.map((size) => 2 * size));
    for (const name of ['seats', 'tower', 'tab-supply', 'prompt', 'hand']) {
      await expect(part(page, name)).toBeInViewport({ ratio: 0.99 });
    }
  }
});

test('a choice is read in doubled text', async ({ page }) => {
  await sitDown(page, crowdedGame());
  await part(page, 'plants-coal').tap();
  const sizeOfRisk = () =>
    part(page, 'risk').evaluate((risk) => parseFloat(getComputedStyle(risk).fontSize));
  await moveTo(page, screen(390, 844));
  const usual = await sizeOfRisk();
  await moveTo(page, screen(390, 844, 32));
  expect(await sizeOfRisk()).toBe(2 * usual);
});

test('where the parts do not fit one screen, the page scrolls to them', async ({ page }) => {
  await sitDown(page, crowdedGame());
  await part(page, 'plants-coal').tap();
  for (const low of [screen(390, 600, 32), screen(750, 300, 32)]) {
    await moveTo(page, low);
    await page.locator('main').evaluate((main) => main.scrollTo(0, 0));
    await expect(part(page, 'hand')).not.toBeInViewport({ ratio: 0.99 });
    expect(await page.evaluate(readingFaults)).toEqual([]);
    await page.locator('main').evaluate((main) => main.scrollTo(0, main.scrollHeight));
    await expect(part(page, 'hand')).toBeInViewport({ ratio: 0.99 });
    // The menu leaves with the seats, and so lies on nothing.
    await expect(button(page, 'Pause')).not.toBeInViewport({ ratio: 0.99 });
  }
});

test('a swipe and the keys both bring the far end of a hand into sight', async ({ page }) => {
  await sitDown(page, crowdedGame());
  await moveTo(page, PHONES[1]);
  const cards = hand(page).getByRole('button');
  await expect(cards.last()).not.toBeInViewport();
  await cards.first().focus();
  for (let card = 1; card < 10; card++) await page.keyboard.press('ArrowRight');
  await expect(cards.last()).toBeInViewport({ ratio: 0.99 });

  const { y } = (await cards.last().boundingBox())!;
  const touch = await touchscreenOf(page);
  await touch('Start', { x: 20, y: y + 50 });
  for (const x of [100, 200, 300, 380]) await touch('Move', { x, y: y + 50 });
  await touch('End');
  await expect(cards.last()).not.toBeInViewport();
  await expect(part(page, 'choice')).toHaveCount(0);
});

test('a suggested payment is scrolled into sight', async ({ page }) => {
  await sitDown(page, crowdedGame());
  await moveTo(page, PHONES[1]);
  await part(page, 'tab-plants').tap();
  await hand(page).getByRole('button').last().scrollIntoViewIfNeeded();
  await part(page, 'plants-coal').tap();
  await expect(hand(page).locator('[data-role=payment]').first()).toBeInViewport({ ratio: 0.99 });
});

test('stacking and a collapse are readable', async ({ page }) => {
  await sitDown(page, crowdedGame());
  await part(page, 'plants-coal').tap();
  await checkThroughCollapse(page, expectReadable);
});

test('the shelf and its dialogs are readable', async ({ page }) => {
  await sitDown(page, crowdedGame());
  await part(page, 'supply').getByRole('button').first().tap();
  await part(page, 'confirm').tap();
  await blockInHand(page);
  await button(page, 'Pause').tap();
  await expectReadable(page, 'pause');
  await page.goto('./');
  await button(page, /^Continue/).waitFor();
  await expectReadable(page, 'shelf');
  for (const opener of [/^Saved games/, /^Settings/, /^Your record/]) {
    await button(page, opener).tap();
    await expect(page.getByRole('dialog')).toBeVisible();
    await expectReadable(page, opener.source);
    await page.keyboard.press('Escape');
  }
  await button(page, 'New game of Power Failure').tap();
  await expect(page.getByText('Players', { exact: true })).toBeInViewport();
  await button(page, 'Add a player').tap();
  for (const summary of await page.locator('dialog summary').all()) await summary.tap();
  await expectReadable(page, 'set-up');
});

test('every chapter of the rules is readable', async ({ page }) => {
  await sitDown(page, crowdedGame());
  await page.keyboard.press('?');
  await page.getByRole('tabpanel').waitFor();
  for (const tab of await page.getByRole('tab').all()) {
    await tab.tap();
    await expectReadable(page, (await tab.textContent())!);
  }
});

test('the Tower Lab and free stacking are readable', async ({ page }) => {
  await page.goto('./?stack');
  await button(stage(page), 'no WebGL').click();
  await expectReadable(page, 'free stacking');
  await page.goto('./?lab&preset=harder');
  await button(stage(page), 'no WebGL').click();
  await page.getByLabel('Towers', { exact: true }).selectOption('10');
  await button(page, 'Run trials').tap();
  await expect(page.getByText(/^10 towers/)).toBeVisible();
  await expectReadable(page, 'trials');
  for (const opener of ['Table of the figures', /^Built-in preset/, /^Save$/, /^Share$/]) {
    await button(page, opener).tap();
    await expect(page.getByRole('dialog')).toBeVisible();
    await expectReadable(page, String(opener));
    await page.keyboard.press('Escape');
  }
  for (const tool of ['Tune for me', 'Measure my hand']) {
    await page.getByLabel(tool).tap();
    await expectReadable(page, tool);
  }
});

test('each kind of fault is caught when it is planted', async ({ page }) => {
  await sitDown(page, crowdedGame());
  await moveTo(page, PHONES[1]);
  for (const [selector, style, fault] of [
    ['[data-part=tab-supply]', 'font-size: 21px', /Weather \d is only 21 px/],
    ['[data-part=prompt] [role=status]', 'white-space: nowrap', /turn.* is cut off/],
    ['[data-part=hand] > ul', 'overflow: clip', /Nuclear is cut off/],
    ['[data-part=prompt] [role=status]', 'width: 2em', /plants is broken/],
    ['[data-part=hand] h2', 'translate: 0 -45px', /Round \d+ lies on/],
    ['[data-part=hint]', 'min-height: 0; height: 40px', /hint is too small/],
    ['[data-part=hint]', 'translate: 0 120px', /hint is out of reach/],
  ] as const) {
    const plant = (css) =>
      page.locator(selector).evaluate((one, text) => void (one.style.cssText = text), css);
    await plant(style);
    expect(await page.evaluate(readingFaults)).toContainEqual(expect.stringMatching(fault));
    await plant('');
  }
  expect(await page.evaluate(readingFaults)).toEqual([]);
});
