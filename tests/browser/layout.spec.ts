import { expect, type Page } from '@playwright/test';
import { countPlants } from '../../src/rules/carbon/cards';
import { atFirstAction, crowdedGame, stagedGame } from '../staged-games';
import { layoutFaults } from './layout-faults';
import { moveTo, screen, sitDown } from './screens';
import { stage } from './stacking-controls';
import { button, hand, mat, panel, part, tap, test, withoutWebGl } from './table-controls';

test.use({ ...withoutWebGl, hasTouch: true, contextOptions: { reducedMotion: 'reduce' } });

const FOUR = ['human', 'regular', 'novice', 'expert'];
const WHOLE = [
  screen(1440, 900),
  screen(1280, 720),
  screen(1180, 820),
  screen(820, 1180),
  screen(1024, 768),
  screen(768, 1024),
];
const SMALL = [screen(390, 844), screen(844, 390), ...WHOLE.map((one) => ({ ...one, text: 32 }))];

/** On a small screen, that is on each of its tabs. */
async function faultsOnEveryScreen(page: Page, { tabs = false } = {}): Promise<string[]> {
  const faults: string[] = [];
  for (const one of [...WHOLE, ...SMALL]) {
    await moveTo(page, one);
    for (const key of tabs && SMALL.includes(one) ? ['c', 'p', 's'] : [null]) {
      if (key) await page.keyboard.press(key);
      const found = await page.evaluate(layoutFaults);
      faults.push(...found.map((fault) => `${Object.values(one).join(' ')}: ${fault}`));
    }
  }
  return faults;
}

test('four players, ten cards and eight plants fit every screen', async ({ page }) => {
  await sitDown(page, crowdedGame());
  await expect(hand(page).getByRole('button')).toHaveCount(10);
  expect(await faultsOnEveryScreen(page, { tabs: true })).toEqual([]);
  for (const one of WHOLE) {
    await moveTo(page, one);
    await expect(page.locator('[data-board]:visible')).toHaveCount(3);
    const tower = (await stage(page).boundingBox())!;
    expect(tower.height).toBeGreaterThanOrEqual(Math.max(380, 0.45 * one.height));
    expect(tower.width).toBeGreaterThanOrEqual(380);
  }
});

test('the opening of Power On! for two fits every screen', async ({ page }) => {
  await sitDown(page, stagedGame(['human', 'regular'], atFirstAction, { game: 'power-on' }));
  expect(await faultsOnEveryScreen(page, { tabs: true })).toEqual([]);
});

test('a payment fits every screen, and is kept through every turn of it', async ({ page }) => {
  const ready = (view) =>
    atFirstAction(view) && countPlants(view.players[0].plants, 'coal') > 1 && view.hand.length > 4;
  await sitDown(page, stagedGame(FOUR, ready));
  await tap(button(mat(page), /coal plants/));
  await button(page, 'More plants').tap();
  const chosen = () => page.locator('[aria-pressed=true]').allTextContents();
  const before = await chosen();
  expect(before.length).toBeGreaterThan(2);
  expect(await faultsOnEveryScreen(page)).toEqual([]);
  expect(await chosen()).toEqual(before);
});

test('the first frame after a tablet is turned is already in the new arrangement', async ({
  page,
}) => {
  await sitDown(page, crowdedGame());
  await moveTo(page, screen(820, 1180));
  await page.evaluate(`window.layoutFaults = ${layoutFaults}`);
  await page.evaluate(() => {
    // A message sent as the frame begins arrives once it is painted, and before any later work.
    const { port1, port2 } = new MessageChannel();
    addEventListener('resize', () => port1.postMessage(null));
    port2.start();
    window.firstFrame = new Promise((seen) =>
      port2.addEventListener('message', () => seen(window.layoutFaults())),
    );
  });
  await page.setViewportSize({ width: 1024, height: 768 });
  expect(await page.evaluate(() => window.firstFrame)).toEqual([]);
});

test('the wordiest event fits every screen', async ({ page }) => {
  const holdsIt = (view) => view.hand.some(({ effect }) => effect?.kind === 'saving-rewards');
  await sitDown(
    page,
    stagedGame(FOUR, (view) => atFirstAction(view) && holdsIt(view)),
  );
  await tap(button(hand(page), /^Energy Saving Rewards/).first());
  expect(await faultsOnEveryScreen(page)).toEqual([]);
});

test('the choice of cities in the last round fits every screen', async ({ page }) => {
  const claiming = ({ viewer, phase, lastTurn }) =>
    viewer === 0 && phase.step === 'cities' && lastTurn !== null;
  await sitDown(page, stagedGame(FOUR, claiming));
  await expect(panel(page)).toBeVisible();
  expect(await faultsOnEveryScreen(page)).toEqual([]);
});

test('each kind of fault is caught when it is planted', async ({ page }) => {
  await sitDown(page, stagedGame(FOUR, atFirstAction));
  for (const [name, style, fault] of [
    ['prompt', { translate: '0 -30px' }, /prompt overlaps/],
    ['hint', { minHeight: '0', height: '40px' }, /hint is too small/],
    ['deck', { translate: '0 -120px' }, /is covered/],
    ['energy', { width: '900px' }, /spills out of/],
    ['prompt', { width: '420px' }, /is cut off/],
    ['hand', { translate: '0 200px' }, /MAIN scrolls/],
    ['seat-0', { translate: '-50px' }, /seat-0 is off the screen/],
  ]) {
    await part(page, name).evaluate(
      (one, planted) => void Object.assign(one.style, planted),
      style,
    );
    await expect
      .poll(() => page.evaluate(layoutFaults))
      .toContainEqual(expect.stringMatching(fault));
    await part(page, name).evaluate((one, planted) => {
      for (const property in planted) one.style[property] = '';
    }, style);
  }
  await expect.poll(() => page.evaluate(layoutFaults)).toEqual([]);
});
