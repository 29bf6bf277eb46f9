import { expect } from '@playwright/test';
import { DECK } from '../../src/rules/power-failure/deck';
import { keyboard, mouse, nextStep, playerWith, shortGame } from './player';
import { shortenWaits } from './short-waits';
import { stageData } from './stacking-controls';
import { button, chooseSpeed, expected, openGame, readLog, region, test } from './table-controls';

test.beforeEach(({ page }) => shortenWaits(page));

async function playToTheEnd(page, device) {
  const take = playerWith(page, device);
  for (let step = await nextStep(page); step !== 'over'; step = await nextStep(page)) {
    await take(step);
  }
}

test('a whole game against bots, with a collapse, to the final score and a rematch', async ({
  page,
}) => {
  const players = ['human', 'regular', 'regular', 'regular'];
  await openGame(page, await shortGame('power-failure', players));
  await chooseSpeed(page, 'Instant');
  await playToTheEnd(page, mouse(page));

  const score = region(page, 'Final score');
  await expect(score.getByRole('list', { name: 'The story' })).toContainText(/The tower fell/);
  await button(score, 'Scores').click();
  await expect(score.getByRole('row')).toHaveCount(5);
  const log = await readLog(page);
  expect(log).toContainEqual(expect.stringMatching(/^Ada brought the tower down/));
  for (const name of ['Ada', 'Bartholomew', 'Chen Yu-Xuan', 'Dee']) {
    const won = log.filter((line) => line.startsWith(`${name} powered`)).join();
    const cities = DECK.cities.filter((city) => won.includes(city.name));
    const stars = cities.reduce((sum, city) => sum + city.stars, 0);
    const row = score.getByRole('row').filter({ has: page.getByRole('rowheader', { name }) });
    await expect(row.getByRole('cell').last()).toHaveText(String(stars));
  }

  const finished = page.url();
  await button(score, 'Rematch').click();
  await expect(page).not.toHaveURL(finished);
  await expect(expected(page)).toContainText(/Ada’s turn|discard|Stack/);
  const rounds = (await readLog(page)).flatMap((line) => line.match(/^Round (\d+)/)?.[1] ?? []);
  expect(new Set(rounds)).toEqual(new Set(['1']));
});

test.describe('with WebGL', () => {
  test.use({ webGl: true, reducedMotion: 'no-preference' });

  test('a whole game by the keyboard alone, heard by a screen reader, and then its replay', async ({
    page,
  }) => {
    const keys = keyboard(page);
    await openGame(page, await shortGame('power-on', ['human', 'regular']));
    for (const name of ['Pause', 'Instant', 'Resume']) await keys.press(button(page, name));
    await playToTheEnd(page, keys);
    await expect(page.getByRole('log', { name: 'Latest moves' })).toContainText('won the game');

    await expect(button(page, 'Rematch')).toBeFocused();
    const heightOf = async () => Number((await stageData(page)).height);
    const standing = await heightOf();
    await keys.press(button(page, 'Review'));
    const replay = region(page, 'Review');
    await expect(replay).toContainText('Step 0 of');
    await expect.poll(heightOf).toBe(0);
    while (!/brought the tower down/.test(await replay.textContent())) {
      await page.keyboard.press('ArrowRight');
    }
    await page.keyboard.press('ArrowLeft');
    await expect.poll(heightOf).toBeGreaterThan(0);
    await page.keyboard.press('End');
    await expect(replay).toContainText('won the game');
    await expect.poll(heightOf).toBe(standing);
    await keys.press(button(page, 'Back to the score'));
    await expect(region(page, 'Final score')).toBeVisible();
  });
});
