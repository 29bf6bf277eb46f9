import { expect } from '@playwright/test';
import { dismissCollapse, outcomeOf, stageReaches, toppleTower } from './stacking-controls';
import { button, part, test } from './table-controls';

test('two people play to the end, with a hint for a card and for a block', async ({ page }) => {
  await page.goto('./?game=last-one-standing&seats=human,human&lives=1&seed=4');
  await expect(part(page, 'deck')).toBeFocused();
  await page.keyboard.press('h');
  await expect(part(page, 'deck')).toHaveAttribute('data-advised');
  await page.keyboard.press('Enter');
  await expect(page.getByAltText('Against the clock')).toBeVisible();
  await expect(part(page, 'countdown').locator('[data-lit=true]')).toHaveCount(5);

  await button(page, 'Hint').click();
  await expect(button(page, 'Place it so')).toBeFocused();
  await page.keyboard.press('Enter');
  const { serial } = await stageReaches(page, ({ byPerson }) => byPerson === 'false');
  expect(await outcomeOf(page, serial)).toBe('stood');

  // Nothing comes between one person's block and the next one's card.
  await button(page, 'Turn the card for Player 2').click();
  await toppleTower(page);
  await expect(part(page, 'seat-1').getByRole('img', { name: '0 lives' })).toBeVisible();
  await dismissCollapse(page);
  await expect(page.getByRole('heading', { name: 'Player 1 wins!' })).toBeVisible();
});
