import { expect } from '@playwright/test';
import { seriousFaults } from './serious-faults';
import { shows, stage, toppleTower } from './stacking-controls';
import { button, part, region, test } from './table-controls';

const result = (page) => region(page, 'Result');
const goal = (page) => page.getByRole('complementary', { name: 'Goal' });

test('by keyboard: skip ahead on the map, win a puzzle, and find its medals kept', async ({
  page,
}) => {
  await page.goto('./?challenges');
  await expect(button(page, /^1\. /)).toBeFocused();
  for (let stop = 1; stop < 7; stop++) await page.keyboard.press('ArrowRight');
  await expect(region(page, 'Short Cut')).toContainText('Win 3 stars');
  await page.keyboard.press('Enter');
  await expect(goal(page)).toContainText('Stack no blocks');

  // Its three actions and the claim.
  for (let move = 0; move < 4; move++) {
    await button(page, 'Hint').waitFor();
    await page.keyboard.press('h');
    await page.locator('[data-advice="given"]').waitFor();
    await expect(part(page, 'confirm')).toBeEnabled();
    await page.keyboard.press('Enter');
    await page.locator('[data-advice="given"]').waitFor({ state: 'detached' });
  }
  await expect(result(page).getByRole('heading')).toHaveText('Gold!');
  await expect(button(result(page), /^Next: /)).toBeFocused();

  await page.goBack();
  await page.reload();
  await expect(button(page, /^7\. Short Cut\. .* Gold\.$/)).toBeFocused();
  await expect(page.getByText(/ 3 of \d+ medals$/)).toBeVisible();
  expect(await seriousFaults(page)).toEqual([]);
});

test('a fall ends a stacking puzzle, a reload keeps it, and one tap tries again', async ({
  page,
}) => {
  await page.goto('./?challenge=leaning-tower');
  await expect(goal(page)).toContainText('Stack 3 blocks');
  await toppleTower(page);
  await page.reload();
  await goal(page).waitFor();
  await shows(page, 'phase', 'over');
  await button(stage(page), 'Continue').click();
  await expect(result(page)).toContainText('The tower fell. For bronze: stack 3 blocks.');
  expect(await seriousFaults(page)).toEqual([]);

  await button(result(page), 'Try again').click();
  await button(page, 'Stack for me').click();
  await expect(button(page, /^Steady/)).toBeVisible();
  await expect(stage(page)).toHaveAttribute('data-height', '6');
});
