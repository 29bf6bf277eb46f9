import { expect } from '@playwright/test';
import { saveOf } from '../../src/files/save';
import { aboutToEnd, stagedGame } from '../staged-games';
import { button, region, storeEntry, test } from './table-controls';

test.use({ reducedMotion: 'no-preference' });

/** No step follows the first, so that the test cannot miss the count on a slow machine. */
function holdTheCount() {
  const start = window.setTimeout;
  window.setTimeout = (callback, milliseconds, ...rest) => {
    const begun = document.querySelector('[data-counting=true] [data-counted=true]');
    return begun && milliseconds >= 100 ? 0 : start(callback, milliseconds, ...rest);
  };
}

test('the stars are counted one by one and only once, and a key skips to the winner', async ({
  page,
}) => {
  await page.addInitScript(holdTheCount);
  await storeEntry(page, 'staged', { save: saveOf(stagedGame(['human', 'regular'], aboutToEnd)) });
  await page.goto('./?save=staged');
  const ending = region(page, 'Final score');
  const faceDown = ending.locator('[data-counted=false]');
  await ending.locator('[data-counted=true]').first().waitFor();
  await expect(button(ending, 'Skip')).toBeFocused();
  await expect(button(ending, 'Skip')).toHaveAccessibleDescription(/wins!$/);
  await expect(ending.locator('[data-counted=true]')).toHaveCount(1);
  await expect(faceDown).not.toHaveCount(0);

  await page.keyboard.press('Escape');
  await expect(faceDown).toHaveCount(0);
  await expect(button(ending, 'Rematch')).toBeFocused();
  await expect(ending.getByRole('list', { name: 'The story' }).getByRole('listitem')).toHaveCount(
    3,
  );

  await button(ending, 'Review').click();
  await button(page, 'Back to the score').click();
  await ending.waitFor();
  expect(await faceDown.count()).toBe(0);
  await page.reload();
  await ending.waitFor();
  expect(await faceDown.count()).toBe(0);
});
