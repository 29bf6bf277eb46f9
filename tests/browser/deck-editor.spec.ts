import { expect } from '@playwright/test';
import { chooseFile, downloadedBy } from './file-controls';
import { button, region, test } from './table-controls';

const field = (page, name) => page.getByLabel(name, { exact: true });
const bench = (page) => region(page, 'The picked card');

test('a box is typed in by keyboard, outlasts a reload half typed, and is played', async ({
  page,
}) => {
  const { keyboard } = page;
  await page.goto('./');
  await button(page, /New game.*Power On/).click();
  await page.getByText('Deck Built-in').click();
  await button(page, 'Open the deck editor').click();

  await button(page, /^Coal plant/).press('Enter');
  await keyboard.type('012\n2 2\n');
  await expect(button(page, 'Coal plant, 3 copies')).toBeVisible();
  await expect(button(page, 'Gas plant, 2 copies')).toBeVisible();

  await button(page, 'Firefly Hollow').press('Enter');
  for (const typed of ['<b>Ours</b>', '5', '2\nNext']) {
    await keyboard.type(typed);
    await keyboard.press('Tab');
  }
  await keyboard.press('Backspace');
  await page.reload();
  await button(page, /^Play$/).click();
  await expect(field(page, 'Demand')).toBeFocused();
  await expect(field(page, 'Demand')).toHaveAccessibleDescription(/a whole number from 1 to 99/);
  await keyboard.type('999');
  await keyboard.press('Control+z');
  await expect(field(page, 'Demand')).toHaveValue('');
  await keyboard.type('8');
  await keyboard.press('Shift+Enter');
  await expect(bench(page).getByRole('img')).toHaveAccessibleName(
    '<b>Ours</b>. Demands 5 energy. Worth 2 stars.',
  );

  await button(page, /^Play$/).click();
  await expect(page.getByRole('dialog')).toContainText('Deck My Power On! deck');
  await button(page.getByRole('dialog'), /^Start/).click();
  await button(page, 'Pause').click();
  const { deck } = JSON.parse(await downloadedBy(button(page, 'Export'))).setup;
  expect(deck.actions[0].backs).toEqual([0, 1, 2]);
  expect(deck.cities[1]).toMatchObject({ name: 'Next', demand: 8 });
  await page.goBack();
  await expect(button(page, /^<b>Ours<\/b>/)).toBeVisible();
});

test('an invented event travels by link and as a spreadsheet, and no draft is lost', async ({
  page,
}) => {
  await page.goto('./?workshop=deck&for=power-failure');
  await button(page, 'Invent an event').click();
  await page.keyboard.type('Heat Wave');
  await button(page, 'Add an effect').click();
  await button(page, /^A city demands less/).click();
  await page.keyboard.press('ArrowUp');
  await expect(bench(page).getByRole('img')).toHaveAccessibleName(/^Heat Wave.*3 less.*2 cards/);
  await button(page, 'Add an effect').click();
  await expect(button(page, /^A rival discards/)).toBeDisabled();
  await page.keyboard.press('Escape');

  await button(page, 'Share').click();
  const link = await page.getByLabel('Link to').inputValue();
  const sheet = await downloadedBy(button(page, 'CSV'));
  await page.keyboard.press('Escape');
  await field(page, 'The deck’s name').fill('Later');
  await page.goto(link);
  await expect(field(page, 'The deck’s name')).toHaveValue('My Power Failure deck');
  await expect(button(page, 'Heat Wave, 1 copy')).toBeVisible();

  await button(page, 'Decks').click();
  await chooseFile(
    button(page, 'Import a deck'),
    String(sheet).replace('Heat', 'Cold'),
    'ours.csv',
  );
  await expect(button(page, 'Cold Wave, 1 copy')).toBeVisible();
  await button(page, 'Decks').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(3);
});
