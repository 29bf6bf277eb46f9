import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { button, hand, region, storeEntry, test } from './table-controls';

const save = JSON.parse(readFileSync('tests/fixtures/saves-v1/power-on-finished.json', 'utf8'));

test('a review shows a mistake on the table, and the game can be played on from there', async ({
  page,
}) => {
  await storeEntry(page, 'staged', { save });
  await page.goto('./?save=staged');
  const review = region(page, 'Review');

  await test.step('leaving half-way stops its worker', async () => {
    const starting = page.waitForEvent('worker', (worker) => worker.url().includes('review'));
    await button(page, 'Review').click();
    const stopping = (await starting).waitForEvent('close');
    await button(review, 'Back to the score').click();
    await stopping;
  });

  await button(page, 'Review').click();
  await button(review, /^Decision 1/).click({ timeout: 60_000 });
  await expect(review.getByRole('definition')).toHaveCount(2);
  await expect(review.getByRole('slider')).not.toHaveValue('0');
  const cards = () => hand(page).getByRole('button').allTextContents();
  const held = await cards();
  expect(held.length).toBeGreaterThan(0);

  await test.step('a tap on its mark plays a collapse again', async () => {
    const mark = await review.locator('[data-mark=collapse]').first().boundingBox();
    await page.mouse.click(mark.x + mark.width / 2, mark.y + mark.height / 2);
    await expect(review).toContainText('brought the tower down');
    await expect(page.locator('[data-part=tower]')).toHaveAttribute('data-moving', 'true');
    await button(page, 'Continue').click();
    await expect(review.getByRole('slider')).toBeFocused();
  });

  await button(review, /^Decision 1/).click();
  await button(review, 'Play from here').click();
  await button(page, /^Start$/).click();
  await page.waitForURL((url) => ![null, 'staged'].includes(url.searchParams.get('save')));
  await page.reload();
  await expect(button(page, 'Hint')).toBeVisible();
  await expect.poll(cards).toEqual(held);
  await page.goBack();
  await expect(region(page, 'Final score')).toBeVisible();
});
