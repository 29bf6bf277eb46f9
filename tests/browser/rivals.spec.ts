import { expect } from '@playwright/test';
import { deckFileOf } from '../../src/games/carbon/deck-file';
import { powerOn } from '../../src/games/power-on/game';
import { seatFor } from '../../src/match/seat';
import { bestCities } from '../../src/rules/carbon/city-choice';
import { stagedGame } from '../staged-games';
import { downloadedBy } from './file-controls';
import { button, confirm, openGame, part, test } from './table-controls';

test('a new table meets each rival in turn, until a style and a hand are chosen', async ({
  page,
}) => {
  const form = page.getByRole('dialog');
  const name = form.getByLabel('Name of player 2');
  async function openForm() {
    await page.goto('./');
    await button(page, 'New game of Power On!').click();
  }

  await openForm();
  await expect(name).toHaveAttribute('placeholder', 'Baron Soot');
  await button(form, 'Start game').click();
  await expect(part(page, 'seat-1')).toContainText('Baron Soot');

  await openForm();
  await expect(name).toHaveAttribute('placeholder', 'Fern');
  await form.getByLabel('Player 2 is').selectOption('casual');
  await form.getByLabel('Style of player 2').selectOption('Miss Teeter');
  await form.getByLabel('Hand of player 2').selectOption('expert');
  await expect(form.getByText('Let her meet her own tower.')).toBeVisible();

  // A reload opens the form again.
  await page.reload();
  await button(form, 'Start game').click();
  await button(page, 'Pause').click();
  const { setup } = JSON.parse(await downloadedBy(button(form, 'Export')));
  expect(setup.seats[1]).toMatchObject({ player: 'casual', style: 'traps', hand: 'expert' });
});

test('a rival remarks on a big city from within its own card, until remarks are turned off', async ({
  page,
}) => {
  const { actions, cities } = powerOn.file.builtIn.cards;
  const cards = { actions, cities: cities.map((city) => ({ ...city, demand: 3 })) };
  const table = {
    seats: [seatFor('human'), { ...seatFor('regular'), style: 'events' }],
    choices: { deck: deckFileOf({ ...powerOn.file.builtIn, name: 'Cheap cities', cards }) },
  };
  const winsBigCity = (view) =>
    view.viewer === 0 &&
    view.round > 1 &&
    view.phase.step === 'cities' &&
    bestCities(view).some(({ stars }) => stars >= 9);
  await page.clock.install();
  const linesArrive = page.waitForResponse(/\/events-.*\.js$/);
  await openGame(page, stagedGame(['human', 'regular'], winsBigCity, { game: 'power-on', table }));
  await linesArrive;
  // The remark would go by itself after a few seconds.
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await confirm(page);

  const card = part(page, 'seat-1');
  const remark = card.locator('[data-remark]');
  await expect(remark).toHaveText(/Taxable, too|about my cut/);
  await expect(card).not.toHaveAccessibleName(/Taxable, too|about my cut/);
  const [inner, outer] = [await remark.boundingBox(), await card.boundingBox()];
  expect(inner.x + inner.width).toBeLessThanOrEqual(outer.x + outer.width);
  expect(inner.y + inner.height).toBeLessThanOrEqual(outer.y + outer.height);

  await button(page, 'Pause').click();
  await page.getByLabel('Rivals’ remarks').uncheck();
  await button(page, 'Resume').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(remark).toHaveCount(0);
});
