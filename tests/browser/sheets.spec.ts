import { expect } from '@playwright/test';
import { chooseFile, downloadedBy } from './file-controls';
import { button, test } from './table-controls';

test('a deck goes out and comes back as CSV and as a workbook', async ({ page }) => {
  await page.goto('./');
  await button(page, 'New game of Power On!').click();
  await page.getByText('Deck Built-in').click();
  const offer = (content, name) => chooseFile(button(page, 'Import a deck'), content, name);
  const name = '=鹿港';

  await button(page, 'Export Built-in').click();
  const csv = String(await downloadedBy(button(page, 'CSV'))).replace('My Power On! deck', name);
  await button(page, 'Export Built-in').click();
  expect(csv).toMatch(/^\uFEFFcard,name,/);
  await offer(csv.replace('coal-plant,,1', 'coal-plant,,one'), 'box.csv');
  await expect(page.getByRole('alert')).toContainText(/box\.csv.*row 2, column C/);
  await offer(csv, 'box.csv');
  await expect(page.getByRole('radio', { name })).toBeChecked();

  await button(page, `Export ${name}`).click();
  await offer(await downloadedBy(button(page, 'Spreadsheet (.xlsx)')), 'box.xlsx');
  await expect(page.getByRole('radio', { name: `${name} (2)` })).toBeChecked();
});
