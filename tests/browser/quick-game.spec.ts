import { expect } from '@playwright/test';
import { finger } from './player';
import { blockInHand, stageData } from './stacking-controls';
import { stepStage } from './stage-clock';
import { button, part, region, test } from './table-controls';

test.use({ hasTouch: true, viewport: { width: 820, height: 1180 } });

test('a quick game with open hands takes no hand-over, and set-up remembers both', async ({
  page,
}) => {
  const quick = page.getByRole('radio', { name: /^Quick game: about \d+ minutes Our variant/ });
  await page.goto('./');
  await button(page, 'New game of Power On!').tap();
  await expect(page.getByRole('radio', { name: /^Full game/ })).toBeChecked();
  await page.getByLabel('Player 2 is').selectOption('Person');
  await quick.tap();
  await page.getByLabel('Open hands').tap();
  await button(page, 'Start game').tap();

  await test.step('the opening cube waits for a touch, which also aims it', async () => {
    await expect(region(page, /^Over to /)).toBeVisible();
    const waiting = await blockInHand(page);
    await stepStage(page, 8);
    expect(await stageData(page)).toEqual(waiting);
    expect(await (await finger(page)).stack('middle')).toBe('stood');
  });

  await expect(part(page, 'prompt')).toContainText('Quick game, our variantRound 1 of 5');
  await button(page, 'Pass').tap();
  await part(page, 'confirm').tap();
  await expect(region(page, /^Over to /)).toContainText('left 3 actions unspent.');
  await expect(button(page, /^I am /)).toHaveCount(0);

  await page.goto('./');
  await button(page, 'New game of Power On!').tap();
  await expect(quick).toBeChecked();
  await expect(page.getByLabel('Open hands')).toBeChecked();
});
