import { readFileSync } from 'node:fs';
import { expect, type Route } from '@playwright/test';
import { chooseFile, downloadedBy, PHOTO } from './file-controls';
import { button, test } from './table-controls';

const fixture = (name) => readFileSync(`tests/fixtures/${name}-v1.json`);

test('the form is as it was left after the Lab, a reload and a game, but for who starts', async ({
  page,
}) => {
  const deck = JSON.parse(fixture('deck'));
  const newGame = button(page, /New game.*Power On/);
  const form = page.getByRole('dialog');
  await page.goto('./');
  await newGame.click();
  await form.getByLabel('Name of player 1').fill('Ada');
  await form.getByLabel('Player 2 is').selectOption('human');
  await button(form, 'Add a player').click();
  await expect(form.getByLabel('Discards wait')).not.toBeChecked();
  await form.getByLabel('Discards wait').check();
  await form.getByLabel('Who starts').selectOption('2');
  await form.getByRole('slider').press('End');
  const preset = await form.getByRole('slider').getAttribute('aria-valuetext');

  await form.locator('summary').last().click();
  await chooseFile(button(form, 'Import a deck'), PHOTO, 'cat.jpg');
  await expect(form.getByRole('alert')).toContainText('cat.jpg was not imported. It is not a deck');
  await chooseFile(button(form, 'Import a deck'), fixture('deck'));
  await expect(form.getByRole('radio', { name: deck.name })).toBeChecked();
  await chooseFile(button(form, 'Import a deck'), fixture('deck'));
  await expect(form.getByRole('radio', { name: `${deck.name} (2)` })).toBeChecked();

  async function expectAsLeft(first) {
    await expect(form.getByLabel('Name of player 1')).toHaveValue('Ada');
    await expect(form.getByLabel('Discards wait')).toBeChecked();
    await expect(form.getByRole('slider')).toHaveAttribute('aria-valuetext', preset);
    await expect(form.locator('summary').last()).toContainText(deck.name);
    await expect(form.getByLabel('Who starts')).toHaveValue(first);
  }

  await button(form, 'Tower Lab').click();
  await page.getByRole('heading', { name: 'Tower Lab' }).waitFor();
  await page.goBack();
  await expectAsLeft('2');
  await page.reload();
  await expectAsLeft('2');

  await button(form, 'Start game').click();
  await button(page, 'Pause').click();
  const { setup } = JSON.parse(await downloadedBy(button(form, 'Export')));
  expect(setup).toMatchObject({ first: 2, choicesWait: true, deck: { name: deck.name } });
  await page.goBack();
  await newGame.click();
  await expectAsLeft('');
});

test('Start waits for a game’s own fields, whose map and options are remembered', async ({
  page,
}) => {
  const form = page.getByRole('dialog');
  const map = { ...JSON.parse(fixture('map')), name: 'Our island' };
  await page.goto('./');
  // With the form's own code here, React would show at once whatever does not wait.
  await button(page, /New game.*Reactor 99/).click();
  await button(form, 'Close').click();
  await expect(form).toHaveCount(0);
  const held = new Promise<Route>(
    (resolve) => void page.route(/MapFields.*\.js/, resolve, { times: 1 }),
  );
  await button(page, /New game.*Power Grid/).click();
  const fields = await held;
  expect(await button(page, 'Start game').count()).toBe(0);
  await fields.continue();

  await form.getByLabel('Open money').check();
  await form.locator('summary').last().click();
  await chooseFile(button(form, 'Import a map'), JSON.stringify(map));
  await expect(form.locator('summary').last()).toContainText('Our island');
  await page.reload();
  await expect(form.getByLabel('Open money')).toBeChecked();
  await expect(form.locator('summary').last()).toContainText('Our island');
  await expect(form.getByLabel('Who starts')).toHaveCount(0);
});

test('a remembered bot that a game does not offer gives way to the nearest, for that game only', async ({
  page,
}) => {
  const help = { handicap: 'none', name: '', hand: null };
  const seats = ['human', 'learner', 'casual', 'random'].map((player) => ({
    player,
    name: '',
    help,
  }));
  const levels = () =>
    page.getByLabel(/^Player \d is$/).evaluateAll((fields) => fields.map(({ value }) => value));
  await page.goto('./icon.svg');
  await page.evaluate(
    (table) => localStorage.setItem('carbon-tower:last-table', table),
    JSON.stringify({ version: 1, seats }),
  );
  await page.goto('./');
  await button(page, 'New game of Reactor 99').click();
  await expect.poll(levels).toEqual(['human', 'novice', 'regular', 'novice']);
  await button(page, 'Start game').click();
  await expect(button(page, 'Pause')).toBeVisible();

  await page.goto('./');
  await button(page, 'New game of Power On!').click();
  await expect.poll(levels).toEqual(['human', 'learner', 'casual', 'novice']);
  await expect(page.getByText(/^A learner has a plan/)).toBeVisible();
  await expect(page.getByRole('option', { name: 'Random bot' })).toHaveCount(0);
});
