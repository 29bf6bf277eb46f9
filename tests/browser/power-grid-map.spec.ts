import { expect } from '@playwright/test';
import { mapFileOf } from '../../src/games/power-grid/map-file';
import { ALDERMARK } from '../../src/rules/power-grid/aldermark';
import { soloSeats } from '../staged-games';
import { deciding, stagedGrid } from '../ui/games/power-grid/staged';
import { axeViolations } from './serious-faults';
import { button, openGame, part, test } from './table-controls';
import { touchscreenOf } from './touchscreen';

test.use({ hasTouch: true });

const map = (page) => page.getByRole('group', { name: /^Map/ });
const cities = (page) => map(page).locator('[data-part^=city-]');

async function middleOf(target) {
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test('fingers pinch, pan and choose, and neither a drag nor a cancelled touch plans a city', async ({
  page,
}) => {
  await openGame(
    page,
    stagedGrid(['human', 'regular'], (view) => deciding('building', view)),
  );
  const touch = await touchscreenOf(page);
  const city = part(
    page,
    await map(page).locator('[data-offer=open]').nth(8).getAttribute('data-part'),
  );
  const planned = map(page).getByRole('button', { pressed: true });
  const width = async () => (await city.boundingBox()).width;
  const opening = await width();
  expect(opening).toBeGreaterThanOrEqual(44);

  const { x, y } = await middleOf(city);
  const spread = (by) => [
    { id: 0, x: x - by, y },
    { id: 1, x: x + by, y },
  ];
  await touch('Start', ...spread(25));
  for (const by of [35, 45, 55]) await touch('Move', ...spread(by));
  await touch('End');
  await expect.poll(width).toBeGreaterThan(opening * 1.3);

  const grip = await middleOf(city);
  const towards = Math.sign((await middleOf(map(page))).x - grip.x);
  await touch('Start', grip);
  for (const by of [20, 40, 60]) await touch('Move', { ...grip, x: grip.x + towards * by });
  await touch('End');
  await expect.poll(async () => (await middleOf(city)).x).toBeCloseTo(grip.x + towards * 60, -1);

  await touch('Start', await middleOf(city));
  await touch('Cancel');
  await expect(planned).toHaveCount(0);

  await touch('Start', await middleOf(city));
  await touch('End');
  await expect(city).toHaveAccessibleName(/Planned for 10 for the house/);
  await expect(planned).toHaveCount(1);

  const closer = await width();
  await page.setViewportSize({ width: 1280, height: 760 });
  await expect(map(page)).toBeInViewport({ ratio: 1 });
  expect(await width()).toBeCloseTo(closer);
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.keyboard.press('0');
  await expect.poll(width).toBeCloseTo(opening);
});

test('from far off a finger first goes closer, while a mouse chooses at once', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await openGame(
    page,
    stagedGrid(soloSeats(6), (view) => deciding('building', view)),
  );
  const open = map(page).locator('[data-offer=open]').first();
  const planned = map(page).getByRole('button', { pressed: true });
  const far = page.locator('[data-far]');
  await open.click();
  await planned.click();
  await expect(far).toHaveCount(1);
  await open.tap();
  await expect(far).toHaveCount(0);
  await expect(planned).toHaveCount(0);
  await open.tap();
  await expect(planned).toHaveCount(1);
});

test('a game starts on an imported map and chosen regions, and the keys reach each city', async ({
  page,
}) => {
  const own = JSON.parse(JSON.stringify(mapFileOf(ALDERMARK)).replaceAll('Gullhaven', '<b>Home'));
  const upload = (file) =>
    page
      .getByRole('dialog')
      .locator('input[type=file]')
      .setInputFiles({
        name: 'mine.json',
        mimeType: 'application/json',
        buffer: Buffer.from(JSON.stringify(file)),
      });
  const tick = (name) => page.getByRole('checkbox', { name }).click();

  await page.goto('./');
  await button(page, /New game.*Power Grid/).click();
  await page.locator('summary', { hasText: 'Map' }).click();
  await upload({ ...own, links: own.links.slice(3) });
  await expect(page.getByRole('alert')).toContainText(/mine.json was not imported.*no links lead/);
  await expect(page.getByRole('radio')).toHaveCount(1);
  await upload({ ...own, name: 'Homeland' });
  await expect(page.getByRole('radio', { name: /^Homeland/ })).toBeChecked();

  for (const name of ['Skerry Coast', 'High Fells', 'Sun Downs']) await tick(name);
  await button(page, 'Start game').click();
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('not all linked');
  await page
    .getByRole('combobox', { name: 'Sets of regions' })
    .selectOption({ label: 'Skerry Coast, High Fells and Pinewold' });
  await expect(page.getByRole('checkbox', { name: 'Pinewold' })).toBeChecked();
  expect(await axeViolations(page, 'dialog')).toEqual([]);
  await button(page, 'Start game').click();

  await expect(cities(page)).toHaveCount(21);
  await expect(cities(page).first()).toHaveAccessibleName(/^<b>Home\./);
  await expect(cities(page).last()).toHaveAccessibleName(/^Elkwater\./);
  const reached = new Set(['city-0']);
  for (const from of reached) {
    for (const key of ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown']) {
      if (reached.size === 21) break;
      await page.evaluate((city) => document.querySelector(`[data-part=${city}]`).focus(), from);
      await page.keyboard.press(key);
      const now = await page.evaluate(() => document.activeElement.dataset.part);
      if (now?.startsWith('city-')) reached.add(now);
    }
  }
  expect(reached.size).toBe(21);
});
