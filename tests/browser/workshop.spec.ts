import { expect } from '@playwright/test';
import { checkSave } from '../../src/files/save';
import { HANDICAPS } from '../../src/hands/handicaps';
import { playAndCount } from '../../src/lab/games/play';
import { sum } from '../../src/lab/statistics';
import { seatFor } from '../../src/match/seat';
import { PRESETS } from '../../src/physics/presets';
import { playGamesByFormula } from './quick-towers';
import { storedSaves } from './stored-saves';
import { button, expected, region, test } from './table-controls';

const choose = (within, name, label) =>
  within.getByLabel(name, { exact: true }).selectOption({ label });

test('a family with no people yet gets help and a tuned tower, and plays with them in one tap', async ({
  page,
}) => {
  await playGamesByFormula(page);
  await page.goto('./');
  await button(page, /^Workshop/).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Who is playing?');
  await region(page, 'Players').getByRole('textbox').first().fill('Small');
  await choose(page, 'Small’s hand', 'A beginner’s');
  const advice = region(page, 'Our recommendation');
  await expect(advice.getByRole('listitem')).toHaveText(/Small Fair help/);

  await page.getByLabel('Change the help').check();
  await button(page, 'More collapses').click({ clickCount: 3 });
  await button(page, /^Tune$/).click();
  await expect(advice).toContainText('A target of 6 is out of reach');
  await page.getByLabel('Change the tower').check();
  await button(page, /^Tune$/).click();
  await expect(advice).toContainText('Found it');

  await button(page, 'Play Power Failure').click();
  await expected(page).waitFor();
  const [{ save }] = await storedSaves(page);
  const { preset, seats } = (await checkSave(save)).setup;
  expect(preset.name).toBe('Tuned to 6 collapses');
  expect(preset.hex.swayPerBlock).toBeGreaterThan(PRESETS.standard.hex.swayPerBlock);
  expect(seats[0]).toMatchObject({ name: 'Small', handicap: HANDICAPS.fair, hand: null });
});

test('the Game Lab plays the games that Node does, can be stopped, and keeps its set-ups', async ({
  page,
}) => {
  await page.goto('./?workshop=games');
  const first = page.getByRole('group', { name: 'Set-up A' });
  await choose(first, 'Players', '2');
  await first.getByLabel('Quick game').check();
  await button(page, 'Make B the same as A').click();
  await button(page, 'Compare').click();
  const turns = page.getByRole('row', { name: /^Turns a game/ });
  await turns.waitFor();
  await button(page, 'Stop').click();
  await expect(page.getByText(/^Stopped after \d+ of 400 games/)).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(0);

  const shown = await page.getByText(/^From \d+ games? of each/).textContent();
  const count = Number(/\d+/.exec(shown)[0]);
  const seats = [seatFor('regular'), seatFor('regular')];
  const table = {
    game: 'power-failure',
    seats,
    preset: PRESETS.standard,
    choices: { quick: true },
  };
  const games = await Promise.all(
    Array.from({ length: count }, (_, game) =>
      playAndCount({ table, tower: 'odds', seed: 1 }, game),
    ),
  );
  const mean = Number(/A ([\d.]+)/.exec(await turns.textContent())[1]);
  expect(Math.abs(mean - sum(games.map((game) => game.turns)) / count)).toBeLessThan(0.051);

  await choose(first, 'Preset', 'Gentle');
  await expect(page.getByText('Out of date')).toBeVisible();
  await page.reload();
  await expect(first.getByLabel('Preset').locator(':checked')).toHaveText('Gentle');
});
