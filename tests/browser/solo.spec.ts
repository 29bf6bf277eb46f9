import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { saveOf } from '../../src/files/save';
import { aboutToEnd, atFirstAction, stagedGame } from '../staged-games';
import { PLAIN_NAME } from './plain-name';
import { dismissCollapse, stackCarefully, toppleTower } from './stacking-controls';
import {
  actionsLeft,
  button,
  cities,
  confirm,
  expected,
  openGame,
  region,
  storeEntry,
  test,
} from './table-controls';

test('the daily game is one game for its day, and its result is graphed and counted once', async ({
  page,
}) => {
  await page.clock.setFixedTime(new Date(2026, 2, 9, 12));
  await page.goto('./');
  await button(page, 'Daily game, 9 Mar').click();
  const card = region(page, /^Daily game/);
  await expect(card).toContainText(/Par is \d+ stars/);
  await button(card, 'Play').click();
  await expect(page).toHaveURL(/\?save=daily-2026-03-09$/);
  await button(page, 'Leave').click();
  await expect(button(page, /^Daily game/)).toContainText('Under way');

  const match = stagedGame(['human', 'regular'], aboutToEnd);
  await storeEntry(page, 'daily-2026-03-09', { save: saveOf(match) });
  await page.goto('./');
  for (const opener of ['Carry on', 'See the ending']) {
    await button(page, /^Daily game/).click();
    await button(card, opener).click();
    await button(page, 'Scores').click();
    const graph = region(page, 'Final score').getByRole('figure').getByRole('img');
    const lines = await graph.getAttribute('aria-label');
    const [, own, rival] = lines.match(/^Ada: .* (\d+)\. Bartholomew: .* (\d+)\.$/);
    await button(page, 'Back to the shelf').click();
    await expect(button(page, /^Daily game/)).toContainText(`${own} to ${rival}`);
  }
  await button(page, /^Your record .* in 1 game$/).click();
  await expect(page.getByRole('row', { name: /^1 regular bot Standard/ })).toBeVisible();
});

test('a reload does not take back the fall of a daily tower, and plain http can copy its result', async ({
  page,
  baseURL,
}) => {
  await page.clock.setFixedTime(new Date(2026, 2, 9, 12));
  const address = Object.assign(new URL('?daily=2026-03-08&tower', baseURL), {
    hostname: PLAIN_NAME,
  });
  await page.goto(address.href);
  await button(page, 'Take your one try').click();
  expect(await stackCarefully(page)).toBe('stood');
  await toppleTower(page);
  await page.reload();
  await dismissCollapse(page);

  await button(page, 'Calendar').click();
  await expect(button(page, /8 March 2026\. Stacked 1 of 8$/)).toBeVisible();
  await button(page, 'Copy result').click();
  await expect(page.getByRole('textbox')).toHaveValue(/2026-03-08\n■×□{6}\nStacked 1 of 8/);
  await expect(button(page, 'Take your one try')).toHaveCount(0);
});

test('free stacking keeps a personal best for each shape and preset', async ({ page }) => {
  await page.goto('./');
  await button(page, 'Free stacking').click();
  await button(page, 'Hexagons · Standard').click();
  await button(region(page, 'Cubes'), 'Gentle').click();
  await button(page, 'Cubes · Gentle').waitFor();
  expect(await stackCarefully(page)).toBe('stood');
  await expect(page.getByText('Best: 1 cube')).toBeVisible();

  await page.reload();
  await button(page, 'Cubes · Gentle').click();
  await expect(button(region(page, 'Cubes'), 'Gentle')).toContainText('Best: 1 cube');
  await expect(button(region(page, 'Hexagons'), 'Gentle')).toContainText('No best yet');
});

test('a hint marks a move and gives its reason, and is gone once the move is made', async ({
  page,
}) => {
  await openGame(page, stagedGame(['human', 'regular'], atFirstAction, { game: 'power-on' }));
  await button(page, 'Hint').click();
  await expect(expected(page)).toHaveText(/^(Take|Build|Play|Run) .+: .+\.$/);
  await expect(page.locator('[aria-pressed=true] [data-hint]').first()).toBeVisible();
  await confirm(page);
  await expect(actionsLeft(page)).toHaveAccessibleName('2 actions left');
  await expect(page.locator('[data-hint]')).toHaveCount(0);
});

test('an exported deck is edited, refused, mended, kept and played with', async ({ page }) => {
  const name = '<b>Lukang</b>';
  const offer = (deck) =>
    page.locator('input[type=file]').setInputFiles({
      name: 'box.json',
      mimeType: 'application/json',
      buffer: Buffer.from(JSON.stringify(deck)),
    });

  await page.goto('./');
  await button(page, 'New game of Power On!').click();
  await page.getByText('Deck Built-in').click();
  await expect(page.getByRole('checkbox', { name: /bumps/i })).toHaveCount(0);
  await button(page, 'Export Built-in').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'JSON').click(),
  ]);
  const deck = JSON.parse(await readFile(await download.path(), 'utf8'));
  const mine = { ...deck, name, cities: deck.cities.map((city) => ({ ...city, name })) };
  await offer({ ...mine, cities: mine.cities.with(2, { ...mine.cities[2], stars: 'many' }) });
  await expect(page.getByRole('alert')).toContainText(/box\.json.*cities\[2\].*Lukang.*stars/);
  await offer(mine);
  await expect(page.getByRole('radio', { name })).toBeChecked();

  await page.reload();
  await expect(page.getByText(`Deck ${name}`)).toBeVisible();
  await button(page, 'Start game').click();
  await expect(cities(page).getByText(name)).toHaveCount(3);
});
