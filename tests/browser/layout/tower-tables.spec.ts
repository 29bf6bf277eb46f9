import { expect } from '@playwright/test';
import { countPlants } from '../../../src/rules/carbon/cards';
import { atFirstAction, crowdedGame, stagedGame } from '../../staged-games';
import { layoutFaults } from '../layout-faults';
import { moveTo, sitDown } from '../screens';
import { blockInHand, stage, toppleTower } from '../stacking-controls';
import { button, hand, mat, panel, part, region, tap, test } from '../table-controls';
import {
  clearOfEdges,
  doubled,
  INSET,
  on,
  pageStaysStill,
  PHONE,
  readable,
  ROOMY,
  SMALL_TABLET,
  towerTableFits,
  UPRIGHT_SMALL_TABLET,
  UPRIGHT_TABLET,
} from './checks';
import { BOARD_TABS, sweep, type Check } from './sweep';

test.use({ hasTouch: true });

const FOUR = ['human', 'regular', 'novice', 'expert'];

const at = (step, also = (_view) => true) =>
  stagedGame(FOUR, (view) => view.viewer === 0 && view.phase.step === step && also(view));

const towerLeads: Check = {
  screens: ROOMY,
  async faults(page, screen) {
    const boards = await page.locator('[data-board]:visible').count();
    const { width, height } = await stage(page).boundingBox();
    const small = width < 380 || height < Math.max(380, 0.45 * screen.height);
    return [
      ...(boards === 3 ? [] : [`${boards} boards show`]),
      ...(small ? [`the tower has only ${width}x${height}`] : []),
    ];
  },
};

// Hong Kong reads the Traditional Chinese. What does not hang on the words is checked once.
for (const locale of ['en-GB', 'zh-HK']) {
  const english = locale === 'en-GB';
  const once = (...checks) => (english ? checks : []);

  test.describe(`in ${locale}`, () => {
    test.use({ locale });

    test('four players, ten cards, eight plants and all that can be picked up', async ({
      page,
    }) => {
      await sitDown(page, crowdedGame());
      const cards = region(page, english ? 'Ada’s hand' : 'Ada的手牌').getByRole('button');
      await expect(cards).toHaveCount(10);
      const fitting = english
        ? [...towerTableFits.screens, ...INSET]
        : [SMALL_TABLET, UPRIGHT_SMALL_TABLET, PHONE];
      const checks = [
        on(fitting, towerTableFits),
        ...once(towerLeads, clearOfEdges, pageStaysStill),
      ];
      await sweep(page, 'table', [readable, ...checks], BOARD_TABS);

      await moveTo(page, doubled(PHONE));
      await part(page, 'tab-plants').tap();
      for (const [what, piece, ...more] of [
        ['payment', part(page, 'plants-coal'), ...once(clearOfEdges)],
        ['rival', part(page, 'seat-1')],
        ['event', cards.nth(1)],
        ['fuel', cards.last()],
      ]) {
        await piece.scrollIntoViewIfNeeded();
        // A refused card still answers, with its reason.
        await piece.tap({ force: true });
        await expect(part(page, 'choice')).toBeVisible();
        await sweep(page, what, [readable, ...more]);
        await part(page, 'back').tap();
      }
      await part(page, 'hint').tap();
      await page.locator('[data-advice=given]').waitFor();
      await sweep(page, 'hint', [readable]);
      for (const piece of [part(page, 'seat-0'), cards.first()]) {
        await piece.press('i');
        await expect(page.getByRole('dialog')).toBeVisible();
        await sweep(page, 'reading', [readable]);
        await page.keyboard.press('Escape');
      }
    });

    test('the last cities, a discard, a reward, the curtain and the score', async ({ page }) => {
      await sitDown(
        page,
        at('cities', ({ lastTurn }) => lastTurn !== null),
      );
      await expect(part(page, 'choice')).toBeVisible();
      await sweep(page, 'cities', [readable, ...once(towerTableFits)]);
      await sitDown(
        page,
        at('discarding', (view) => view.hand.length > 3),
      );
      await sweep(page, 'discard', [readable]);
      await sitDown(page, at('reward'));
      await sweep(page, 'reward', [readable]);
      await sitDown(page, crowdedGame(Array(4).fill('human')));
      await sweep(page, 'curtain', [readable, ...once(clearOfEdges)]);
      await sitDown(
        page,
        stagedGame(FOUR, ({ phase }) => phase.step === 'over'),
      );
      const scores = page.locator('button:has(.lucide-chart-line)');
      await scores.waitFor();
      await sweep(page, 'ending', [readable]);
      await scores.tap();
      await page.locator('figure').waitFor();
      await sweep(page, 'score', [readable, ...once(clearOfEdges)]);
      if (!english) return;
      await button(page, 'Review').tap();
      await page.getByText('Step 0 of').waitFor();
      await sweep(page, 'replay', [clearOfEdges]);
    });
  });
}

test('the opening of Power On! for two', async ({ page }) => {
  await sitDown(page, stagedGame(['human', 'regular'], atFirstAction, { game: 'power-on' }));
  await sweep(page, 'table', [towerTableFits, readable], BOARD_TABS);
});

test('a payment, which is kept through every turn of the screen', async ({ page }) => {
  const ready = (view) =>
    atFirstAction(view) && countPlants(view.players[0].plants, 'coal') > 1 && view.hand.length > 4;
  await sitDown(page, stagedGame(FOUR, ready));
  await tap(button(mat(page), /coal plants/));
  await button(page, 'More plants').tap();
  const chosen = () => page.locator('[aria-pressed=true]').allTextContents();
  const before = await chosen();
  expect(before.length).toBeGreaterThan(2);
  await sweep(page, 'payment', [towerTableFits]);
  expect(await chosen()).toEqual(before);
});

test('the wordiest event', async ({ page }) => {
  const holdsIt = (view) => view.hand.some(({ picture }) => picture === 'saving-rewards');
  await sitDown(
    page,
    stagedGame(FOUR, (view) => atFirstAction(view) && holdsIt(view)),
  );
  await tap(button(hand(page), /^Energy Saving Rewards/).first());
  await expect(panel(page)).toBeVisible();
  await sweep(page, 'event', [towerTableFits]);
});

test('stacking, a pause, a collapse and every chapter of the rules', async ({ page }) => {
  await sitDown(page, crowdedGame());
  await part(page, 'plants-coal').tap();
  await part(page, 'confirm').tap();
  await blockInHand(page);
  await sweep(page, 'stacking', [readable, clearOfEdges]);
  await button(page, 'Pause').tap();
  await sweep(page, 'pause', [readable]);
  await button(page, 'Resume').tap();
  await toppleTower(page, 'keyboard');
  await button(stage(page), 'Continue').waitFor();
  await sweep(page, 'collapse', [readable, clearOfEdges]);

  await page.keyboard.press('?');
  await page.getByRole('tabpanel').waitFor();
  await sweep(page, 'rules', [readable], '[role=tab]');
});

test('the first frame after a tablet is turned is already in the new arrangement', async ({
  page,
}) => {
  await sitDown(page, crowdedGame());
  await moveTo(page, UPRIGHT_TABLET);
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
