import { expect } from '@playwright/test';
import { soloSeats } from '../staged-games';
import { deciding, stagedGrid } from '../ui/power-grid/staged';
import { gridFaults } from './grid-faults';
import { moveTo } from './screens';
import { seriousFaults } from './serious-faults';
import {
  button,
  chooseSpeed,
  expected,
  openGame,
  part,
  region,
  test,
  withoutWebGl,
} from './table-controls';

test.use({ ...withoutWebGl, hasTouch: true, contextOptions: { reducedMotion: 'reduce' } });

const SIX = soloSeats(6);
const SCREENS = ['390x844', '820x1180', '1440x900', '1366x640', '1280x720', '1024x768', '1180x820'];
const PEOPLE = ['human', 'human', 'human'];

const confirm = (page) => part(page, 'confirm');
const advised = (page) => page.locator('[data-advised=true]');

test('a whole game from a link, on hints alone, across a reload and into its replay', async ({
  page,
}) => {
  test.setTimeout(600_000);
  // The clock is moved on past the moment for which a new button is deaf.
  await page.clock.install();
  await page.goto('./?game=power-grid&seats=human,regular,regular,regular,regular&seed=3');
  await chooseSpeed(page, 'Instant');
  const score = region(page, 'Final score');
  const next = page.locator('[data-part=hint], [aria-label="Final score"]');

  for (let decisions = 0; ; decisions++) {
    await next.waitFor();
    if ((await part(page, 'hint').count()) === 0) break;
    if (decisions === 10) {
      const mat = await part(page, 'mat').ariaSnapshot();
      await page.reload();
      await expect.poll(() => part(page, 'mat').ariaSnapshot()).toBe(mat);
    }
    await page.keyboard.press('h');
    await advised(page).waitFor();
    await page.clock.fastForward(600);
    await advised(page).and(page.locator('[aria-disabled=false]:focus')).waitFor();
    await page.keyboard.press('Enter');
  }

  await expect(score.getByRole('row')).toHaveCount(6);
  const own = score.getByRole('row', { name: /^You/ }).getByRole('cell');
  expect(Number(await own.first().textContent())).toBeGreaterThan(9);
  await expect(score).toContainText('Cities powered by round');
  await button(page, 'Replay').click();
  await page.getByRole('slider').press('ArrowRight');
  await expect(region(page, 'Replay')).toContainText('chose plant');
  await expect(part(page, 'money')).toHaveCount(0);
});

test('people share a screen with no curtain, and money shows only while it is held', async ({
  page,
}) => {
  await openGame(
    page,
    stagedGrid(PEOPLE, (view) => view.round === 1 && view.order[0] === 0),
  );
  const money = part(page, 'money');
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

  await expect(expected(page)).toHaveText('Bartholomew: bid 5 or more for plant 4, or pass.');
  await confirm(page).dblclick();
  await expect(expected(page)).toContainText('Chen Yu-Xuan: bid 6');
  await part(page, 'pass').tap();
  await expect(expected(page)).toContainText('Bartholomew: bid 7');
  await expect(page.locator('main')).not.toContainText('50');
  await part(page, 'pass').tap();
  await expect(page.getByRole('log')).toContainText('Player 1 bought plant 4 for 6.');
});

test('fuel and cities are totalled before anything is paid, and a firing is ready', async ({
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
  await expect(expected(page)).toContainText('Your plants are full');
  await button(page, 'Buy enough to run my plants').tap();
  await expect(part(page, 'decision').getByRole('img', { name: '2 coal' })).toBeVisible();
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

for (const phase of ['bidding', 'buying', 'building']) {
  test(`a late table of six fits every screen while ${phase}, and axe finds nothing serious`, async ({
    page,
  }) => {
    await openGame(
      page,
      stagedGrid(SIX, (view) => view.round > 6 && deciding(phase, view)),
    );
    for (const text of [32, 16]) {
      for (const size of SCREENS) {
        const [width, height] = size.split('x').map(Number);
        await moveTo(page, { width, height, text });
        // Only a phone with large text may have to scroll.
        const scrolls = text > 16 && width < 400;
        await expect
          .poll(() => page.evaluate(gridFaults, scrolls), {
            message: `${size} ${text}`,
            timeout: 5000,
          })
          .toEqual([]);
      }
    }
    expect(await seriousFaults(page)).toEqual([]);
  });
}
