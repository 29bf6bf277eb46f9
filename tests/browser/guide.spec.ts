import { expect, type Page } from '@playwright/test';
import { seriousFaults } from './serious-faults';
import { blockInHand, dismissCollapse, stackCarefully } from './stacking-controls';
import { button, chooseSpeed, test } from './table-controls';

const coach = (page: Page) => page.getByRole('complementary', { name: 'Guide' });
const says = (page: Page, title: string) =>
  expect(coach(page).getByRole('heading')).toHaveText(title);

/** Waits for the pointer to surround this part, above the coach, and clicks where it points. */
async function follow(page: Page, name: string) {
  const part = page.locator(`[data-part="${name}"]:not([data-settling])`);
  const ring = page.locator('[data-coach-pointer]');
  await expect(async () => {
    const box = await part.boundingBox();
    expect(await ring.boundingBox()).toEqual({
      x: expect.closeTo(box.x, 0),
      y: expect.closeTo(box.y, 0),
      width: expect.closeTo(box.width, 0),
      height: expect.closeTo(box.height, 0),
    });
    expect(box.y + box.height).toBeLessThan((await coach(page).boundingBox()).y);
  }).toPass({ intervals: [50] });
  const { x, y, height } = await ring.boundingBox();
  await page.mouse.click(x + 14, y + height / 2);
}

async function act(page: Page, title: string, piece: string) {
  await says(page, title);
  await follow(page, piece);
  await follow(page, 'confirm');
}

async function read(page: Page, title: string) {
  await says(page, title);
  await page.keyboard.press('n');
}

test('the guide leads from the shelf, through a city and a collapse, to a real game', async ({
  page,
}) => {
  await page.goto('./');
  await button(page, 'Learn to play Power On!').click();
  await chooseSpeed(page, 'Instant');
  await read(page, 'Light up the cities');
  await act(page, 'Take a card', 'card-coal-plant-1');
  await act(page, 'Build the plant', 'card-coal-plant-1');
  await act(page, 'Run the plant', 'plants-coal');
  await says(page, 'Stack a cube');
  for (let cube = 0; cube < 4; cube++) expect(await stackCarefully(page)).toBe('stood');
  await says(page, 'Win a city');
  await follow(page, 'confirm');
  await act(page, 'Go green', 'card-wind-plant-1');
  await read(page, 'Watch the weather');
  await act(page, 'Play an event', 'card-summit-2');
  await read(page, 'Cards are fuel');
  await act(page, 'Now make a mess', 'plants-coal');
  await says(page, 'Bring it down');
  expect(await stackCarefully(page, 'keyboard')).toBe('collapsed');
  await says(page, 'That is a collapse');
  await dismissCollapse(page);

  await button(coach(page), 'Play a real game').click();
  await expect(page).toHaveURL(/\?save=/);
  await expect(coach(page)).toHaveCount(0);
  await page.goto('./');
  await expect(button(page, 'Learn again how to play Power On!')).toBeVisible();
});

test('on a phone the guide opens what it explains, and can be skipped and repeated', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('./?guide=power-failure');
  await expect(page.locator('[data-part="cities"]')).toBeVisible();
  expect(await seriousFaults(page, 'aside')).toEqual([]);
  await button(page, 'Skip the guide').click();
  await button(page, 'Repeat the guide').click();
  await says(page, 'Light up the cities');
});

test('a guide asks before its progress goes, and who stacks; its game can be kept', async ({
  page,
}) => {
  await page.goto('./');
  await button(page, 'Learn to play Power Failure').click();
  await read(page, 'Light up the cities');
  await act(page, 'Take a card', 'card-coal-plant-1');
  await act(page, 'Build the plant', 'card-coal-plant-1');
  await button(page, 'Stack for me').click();
  const face = page.getByRole('region', { name: 'Where to?' });

  const question = page.getByRole('dialog');
  for (const [leave, asked] of [
    [() => button(page, 'Restart').click(), 'Start the guide again?'],
    [() => page.evaluate(() => history.back()), 'Leave the guide?'],
  ]) {
    await leave();
    await expect(question.getByRole('heading')).toHaveText(asked);
    await button(question, 'Play on').click();
    await expect(face).toBeVisible();
  }

  await button(page, 'Skip the guide').click();
  await button(page, 'Play a real game').click();
  await expect(question.getByRole('heading')).toHaveText('Who stacks in the real game?');
  await page.keyboard.press('Escape');
  await button(page, 'Play on here').click();
  await expect(page).toHaveURL(/\?save=/);
  await expect(face).toBeVisible();

  await button(page, 'Pause').click();
  await page.getByLabel('Help for player 1').selectOption({ index: 0 });
  await button(page, 'Resume').click();
  await blockInHand(page);
  await page.reload();
  await blockInHand(page);
  await expect(coach(page)).toHaveCount(0);
});

test('the rules and the shortcuts open from the shelf', async ({ page }) => {
  await page.goto('./');
  await button(page, 'Rules of Power On!').click();
  await expect(page.getByRole('tab', { name: 'The idea' })).toBeFocused();
  await page.keyboard.press('End');
  await expect(page.getByRole('tabpanel', { name: 'Shortcuts' })).toContainText('Undo');
  await page.keyboard.press('ArrowLeft');
  await expect(page.getByRole('row', { name: 'Coal any 1 card 4 6' })).toBeVisible();
  expect(await seriousFaults(page, 'dialog')).toEqual([]);
});

test('an address that names no guide says which there are', async ({ page }) => {
  await page.goto('./?guide=chess');
  await expect(page.getByRole('alert')).toContainText(/no guide to “chess”.*power-failure/);
});
