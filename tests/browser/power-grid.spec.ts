import { expect } from '@playwright/test';
import { NO_FUEL } from '../../src/rules/power-grid/fuel';
import { mostCities } from '../../src/rules/power-grid/plant-market';
import { soloSeats } from '../staged-games';
import { deciding, stagedGrid } from '../ui/games/power-grid/staged';
import { button, chooseSpeed, expected, openGame, part, region, test } from './table-controls';

test.use({ hasTouch: true });

const PEOPLE = ['human', 'human', 'human'];

const confirm = (page) => part(page, 'confirm');
const advised = (page) => page.locator('[data-advised=true]');

const takeScreen = (page, name) =>
  button(page, `I am ${name}`).and(page.locator(':not([data-settling])')).tap();

async function playHint(page) {
  await page.keyboard.press('h');
  await advised(page).and(page.locator('[aria-disabled=false]:focus')).waitFor();
  await page.keyboard.press('Enter');
}

test('a game from a link is played on hints, and goes on after a reload', async ({ page }) => {
  await page.goto('./?game=power-grid&seats=human,regular&seed=2');
  await chooseSpeed(page, 'Instant');
  await playHint(page);
  await expect(page.getByRole('log')).toContainText('You chose plant');
  await part(page, 'hint').waitFor();
  const mat = await part(page, 'mat').ariaSnapshot();
  await page.reload();
  await expect.poll(() => part(page, 'mat').ariaSnapshot()).toBe(mat);
});

test('the last round is played on hints alone, to the score and into the replay', async ({
  page,
}) => {
  const nearsEnd = (view) => deciding('buying', view) && mostCities(view.players) >= 13;
  await openGame(page, stagedGrid(soloSeats(5), nearsEnd));
  await chooseSpeed(page, 'Instant');
  const score = region(page, 'Final score');
  const next = page.locator('[data-part=hint], [aria-label="Final score"]');
  for (await next.waitFor(); (await part(page, 'hint').count()) > 0; await next.waitFor()) {
    await playHint(page);
  }

  await expect(score.getByRole('row')).toHaveCount(6);
  const own = score.getByRole('row', { name: /^You/ }).getByRole('cell');
  expect(Number(await own.first().textContent())).toBeGreaterThan(9);
  await expect(score).toContainText('Cities powered by round');
  await button(page, 'Replay').click();
  await page.getByRole('slider').press('ArrowRight');
  await expect(region(page, 'Replay')).toContainText('chose plant');
  await expect(part(page, 'money').first()).toContainText('50');
});

test('people share a screen with no curtain, and money shows only while it is held', async ({
  page,
}) => {
  await openGame(
    page,
    stagedGrid(PEOPLE, (view) => view.round === 1 && view.order[0] === 0),
  );
  const money = part(page, 'money');
  await takeScreen(page, 'Player 1');
  await part(page, 'plant-7').tap({ force: true });
  await expect(expected(page)).toContainText('not on sale yet');
  await part(page, 'plant-4').tap();

  await expect(money).toBeEmpty();
  await button(page, 'Hold to see money').hover();
  await page.mouse.down();
  await expect(money).toHaveText('5046 after this');
  await page.mouse.up();
  await expect(money).toBeEmpty();
  await page.keyboard.down('c');
  await expect(money).toContainText('50');
  await page.keyboard.up('c');
  await expect(money).toBeEmpty();

  // Nothing stops at 50: only the bid itself is refused.
  await button(page, 'Raise the bid by 5').click({ clickCount: 10 });
  await expect(confirm(page)).toHaveText('Open at 54');
  await confirm(page).tap();
  await expect(expected(page)).toContainText('54 Elektro, which is more than you have');
  await button(page, 'Lower the bid by 1').click({ clickCount: 4 });
  await button(page, 'Maximum').tap();
  await expect(confirm(page)).toHaveText('Bid up to 50');
  await confirm(page).tap();

  await takeScreen(page, 'Bartholomew');
  await expect(expected(page)).toHaveText(/Bartholomew.?: bid 5 or more for plant 4, or pass\./);
  await confirm(page).dblclick();
  await takeScreen(page, 'Chen Yu-Xuan');
  await expect(expected(page)).toContainText(/Chen Yu-Xuan.?: bid 6/);

  // The leading bid and the seat in turn show without any colour of their own.
  await page.emulateMedia({ forcedColors: 'active' });
  await expect(page.locator('[data-board=companies] mark')).toHaveText(['Bid 4', 'Leads 5']);
  await expect(part(page, 'seat-2')).toHaveCSS('outline-width', '4px');
  await expect(part(page, 'seat-1')).not.toHaveCSS('outline-width', '4px');

  await part(page, 'pass').tap();
  await takeScreen(page, 'Bartholomew');
  await expect(expected(page)).toContainText(/Bartholomew.?: bid 7/);
  await expect(page.locator('main')).not.toContainText('50');
  await part(page, 'pass').tap();
  await expect(page.getByRole('log')).toContainText('Player 1 bought plant 4 for 6.');
});

test('enough fuel is held to money that the screen hides, and says why it falls short', async ({
  page,
}) => {
  const match = stagedGrid(['human', 'human'], (view) => view.round === 1 && view.order[0] === 0);
  for (const move of [
    { type: 'choose', seat: 0, plant: 4 },
    { type: 'bid', seat: 0, amount: 49 },
    { type: 'pass', seat: 1 },
    { type: 'choose', seat: 1, plant: 3 },
    { type: 'buy', seat: 1, fuel: NO_FUEL },
  ]) {
    expect(match.play(move)).toBeNull();
  }
  await openGame(page, match);
  await takeScreen(page, 'Player 1');
  await part(page, 'enough').tap();
  await expect(expected(page)).toContainText('2 Elektro, which is more than you have');
  await expect(confirm(page)).toHaveText('Buy nothing');
});

test('fuel and cities are totalled, and can be undone, before anything is paid, and a firing is ready', async ({
  page,
}) => {
  const match = stagedGrid(
    ['human', 'regular'],
    (view) => deciding('buying', view) && view.round === 1 && view.players[0].plants[0] === 4,
  );
  const { money } = match.view(0).players[0];
  await openGame(page, match);
  await chooseSpeed(page, 'Instant');
  await part(page, 'track-coal').tap();
  await expect(part(page, 'decision').getByRole('img', { name: '1 coal' })).toBeVisible();
  await button(page, 'More coal').click({ clickCount: 4 });
  await expect(expected(page)).toContainText('that fuel are full');
  await part(page, 'track-uranium').tap();
  await expect(expected(page)).toHaveText('None of your plants burns uranium.');
  await button(page, 'Undo').tap();
  await expect(part(page, 'decision').getByRole('img', { name: '3 coal' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(part(page, 'decision').getByRole('img', { name: '0 coal' })).toBeVisible();
  await expect(part(page, 'track-coal')).toContainText(`${match.view(0).fuelMarket.coal} left`);
  await button(page, 'Buy enough to run my plants').tap();
  await expect(part(page, 'track-coal')).toContainText(`${match.view(0).fuelMarket.coal - 2} left`);
  await expect(part(page, 'decision').getByRole('img', { name: '2 coal' })).toBeVisible();
  await expect(part(page, 'decision')).toContainText('Paying is final.');
  const left = money - Number((await confirm(page).textContent()).replace('Pay ', ''));
  await expect(part(page, 'money')).toHaveText(`${money}${left} after this`);
  await confirm(page).tap();

  await expect(expected(page)).toContainText('pick your first city');
  await button(page, /Costs 10 for the house/)
    .first()
    .press('Enter');
  await expect(part(page, 'money')).toHaveText(`${left}${left - 10} after this`);
  await button(page, 'Connect 1 city for 10').tap();
  await expect(confirm(page)).toHaveText('Power 1 city, earn 22');
  await part(page, 'mat').getByRole('button', { pressed: true }).tap();
  await expect(confirm(page)).toHaveText('Collect 10');
  await expect(part(page, 'decision')).toContainText('You could earn 22.');
});

test('a finger that follows the guide’s pointer plays a round', async ({ page }) => {
  const coach = page.getByRole('complementary', { name: 'Guide' });
  const says = (title) => expect(coach.getByRole('heading')).toHaveText(title);
  async function follow(target) {
    await expect(async () => {
      const ring = await page.locator('[data-coach-pointer]').boundingBox();
      expect(ring.x).toBeCloseTo((await target.boundingBox()).x, 0);
    }).toPass();
    await target.and(page.locator(':not([data-settling])')).tap();
  }

  await page.goto('./?guide=power-grid');
  await chooseSpeed(page, 'Instant');
  await button(coach, 'Next').tap();
  for (const [title, piece] of [
    ['Pick a plant', part(page, 'plant-4')],
    ['Buy fuel', part(page, 'enough')],
    ['Connect a city', button(page, /^Forgeham\./)],
  ]) {
    await says(title);
    await follow(piece);
    await follow(confirm(page));
  }
  await says('Get paid');
  await follow(confirm(page));
  await says('Leading has a price');
  await expect(page.getByRole('log')).toContainText('You powered 1 city with 2 coal');
  await button(coach, 'Next').tap();
  await button(coach, 'Play a real game').tap();
  await expect(page).toHaveURL(/\?save=/);
});
