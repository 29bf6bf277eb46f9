import { expect } from '@playwright/test';
import { blockInHand, shows, stackCarefully, stage } from './stacking-controls';
import { button, part, test } from './table-controls';

test('after New tower by the keys, Space lowers the block', async ({ page }) => {
  await page.goto('./?stack');
  expect(await stackCarefully(page)).toBe('stood');
  await button(page, 'New tower').press('Enter');
  await expect(stage(page)).toHaveAttribute('data-height', '3');
  await blockInHand(page);
  await page.keyboard.down('Space');
  await shows(page, 'grip', 'lower');
});

test('the focus comes back from the menu to the play, after a pause and for a shortcut', async ({
  page,
}) => {
  await page.goto('./?game=reactor-99&seats=human,regular&seed=18050');
  const card = part(page, 'hand').locator('[data-fits=true]').first();
  await expect(card).toBeFocused();
  await button(page, 'Pause').press('Enter');
  await button(page, 'Resume').press('Enter');
  await expect(card).toBeFocused();

  await button(page, 'Pause').focus();
  await page.keyboard.press('h');
  await expect(page.locator('[data-advised]')).toBeEnabled();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('log')).toContainText('You played');
});
