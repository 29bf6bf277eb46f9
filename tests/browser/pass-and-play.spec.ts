import { expect } from '@playwright/test';
import { atFirstAction, stagedGame, withEvents } from '../staged-games';
import { test, visitUntilReadyOffline } from './own-host';
import { finger, nextStep, playerWith } from './player';
import { blockInHand, dismissCollapse, shows, stage, stageData } from './stacking-controls';
import { stepStage } from './stage-clock';
import { button, hand, openGame, readLog, region } from './table-controls';
import { touchscreenOf } from './touchscreen';

test.use({ hasTouch: true, viewport: { width: 1180, height: 820 } });

const cardsShown = (page) => hand(page).locator('[role=img]:not([aria-label="A hidden card"])');

test.describe('installed', () => {
  test.use({ serviceWorkers: 'allow' });

  test('three people play the last round by touch, reload in the middle and go on offline', async ({
    page,
    host,
  }) => {
    await visitUntilReadyOffline(page);
    const people = ['human', 'human', 'human'];
    const lastRound = ({ viewer, phase, turn, lastTurn, players, towerHeight }) =>
      phase.step === 'action' &&
      turn.actions.length === 0 &&
      lastTurn === turn.number + 1 &&
      towerHeight > 0 &&
      players[viewer].plants.some(({ source }) => source === 'coal') &&
      players.every(({ handSize }) => handSize > 0) &&
      // A last card would be discarded without its holder.
      players[(viewer + 1) % 3].handSize > 1;
    await openGame(page, stagedGame(people, lastRound, { table: { choicesWait: true } }));
    const take = playerWith(page, await finger(page));

    async function playUntil(done) {
      for (let step = await nextStep(page); !(await done(step)); step = await nextStep(page)) {
        if (step === 'curtain' || step === 'stack') await expect(cardsShown(page)).toHaveCount(0);
        await take(step);
      }
    }

    await playUntil((step) => step === 'stack');
    const news = region(page, /^Pass to/)
      .getByText(/brought the tower down/)
      .last();
    await playUntil(async (step) => step === 'curtain' && (await news.count()) > 0);
    const log = await readLog(page);
    const { height } = await stageData(page);

    host.stop();
    await page.reload();
    await expect(news).toBeVisible();
    expect(await readLog(page)).toEqual(log);
    await expect.poll(async () => (await stageData(page)).height).toBe(height);
    await take('curtain');
    expect(await nextStep(page)).toBe('discard');

    await page.setViewportSize({ width: 820, height: 1180 });
    await playUntil((step) => step === 'over');
    await button(page, 'Scores').click();
    await expect(region(page, 'Final score').getByRole('row')).toHaveCount(4);
    const count = (lines, words) => lines.filter((line) => line.includes(words)).length;
    const whole = await readLog(page);
    expect(count(whole, ' built ')).toBeGreaterThan(count(whole, 'brought the tower down'));
  });
});

test('after cities in public, an audited block is dead until its person takes the screen, and its fall outlasts a reload', async ({
  page,
}) => {
  const beforeAudit = ({ viewer, phase, players, towerHeight }) =>
    viewer === 0 &&
    phase.step === 'cities' &&
    players[0].handSize > 0 &&
    players[1].auditBlocks > 0 &&
    towerHeight > 0;
  const table = withEvents('power-failure', 'emissions-audit', { rivalStacks: 2 });
  await openGame(page, stagedGame(['human', 'human'], beforeAudit, { table }));
  const thumb = await finger(page);
  const take = playerWith(page, thumb);
  await take('curtain');
  expect(await nextStep(page)).toBe('cities');
  await expect(hand(page).getByRole('img', { name: 'A hidden card' }).first()).toBeVisible();
  await expect(cardsShown(page)).toHaveCount(0);
  expect((await readLog(page)).filter((line) => /drew (?!\d|a card)/.test(line))).toEqual([]);
  await take('cities');

  const bar = region(page, 'Pass to Bartholomew');
  await expect(bar).toBeVisible();
  const waiting = await blockInHand(page);
  const touch = await touchscreenOf(page);
  const { x, y, width, height } = await page.locator('[data-lowers]').last().boundingBox();
  await touch('Start', { x: x + width / 2, y: y + height / 2 });
  await stage(page).evaluate(() => document.activeElement.blur());
  for (const key of ['f', 'ArrowLeft', 'u']) await page.keyboard.press(key);
  await page.keyboard.down('Space');
  await stepStage(page, 32);
  expect(await stageData(page)).toEqual(waiting);
  await page.keyboard.up('Space');
  await touch('End');

  await page.reload();
  await button(bar, 'I am Bartholomew').tap();
  expect(await thumb.stack('edge')).toBe('collapsed');
  const fall = stage(page).getByRole('heading');
  await shows(page, 'phase', 'over');
  const title = await fall.textContent();
  await page.reload();
  await shows(page, 'phase', 'over');
  await expect(fall).toHaveText(title);
  await dismissCollapse(page);
  expect(await nextStep(page)).toBe('curtain');
});

test('set-up seats a family, and remembers it; an assisted child only chooses the face', async ({
  page,
}) => {
  const field = (name) => page.getByLabel(name);
  await page.goto('./');
  await button(page, 'New game of Power Failure').tap();
  await field('Player 2 is').selectOption('Person');
  await button(page, 'Add a player').tap();
  await expect(field('Discards wait')).not.toBeChecked();
  await field('Open hands').tap();
  await page.getByText('Help with stacking').tap();
  const names = ['<b>', '=1+1', '美玲'];
  for (const [seat, name] of names.entries()) {
    await field(`Name of player ${seat + 1}`).fill(name);
    await field(`Help for player ${seat + 1}`).selectOption('Assisted: expert hand');
  }
  await button(page, 'Start game').tap();

  const take = playerWith(page, await finger(page));
  await expect(cardsShown(page).first()).toBeVisible();
  for (const name of names)
    await expect(page.getByText(name, { exact: true }).first()).toBeVisible();
  for (let step = await nextStep(page); step !== 'face'; step = await nextStep(page))
    await take(step);
  const { height } = await stageData(page);
  await button(page, /^Steady/).tap();
  await expect.poll(async () => Number((await stageData(page)).height)).toBe(Number(height) + 1);

  await page.goto('./');
  await button(page, 'New game of Power On!').tap();
  await expect(field('Name of player 3')).toHaveValue('美玲');
  await expect(field('Help for player 3')).toHaveValue('Assisted: expert hand');
});

test('the screen is kept awake during play, and may sleep in a pause', async ({ page }) => {
  await page.context().grantPermissions(['screen-wake-lock']);
  await page.addInitScript(() => {
    const request = navigator.wakeLock.request.bind(navigator.wakeLock);
    window.locks = [];
    navigator.wakeLock.request = async (type) => {
      const lock = await request(type);
      window.locks.push(lock);
      return lock;
    };
  });
  const held = () => page.evaluate(() => window.locks.filter(({ released }) => !released).length);

  await openGame(page, stagedGame(['human', 'regular'], atFirstAction));
  await expect.poll(held).toBe(1);
  await button(page, 'Pause').tap();
  await expect.poll(held).toBe(0);
  await button(page, 'Resume').tap();
  await expect.poll(held).toBe(1);
});
