import { expect } from '@playwright/test';
import { stagedGame } from '../staged-games';
import { downloadedBy } from './file-controls';
import { finger, nextStep, playerWith } from './player';
import { shortenWaits } from './short-waits';
import { dismissCollapse } from './stacking-controls';
import { button, openGame, part, region, test } from './table-controls';

test.use({ hasTouch: true, viewport: { width: 1180, height: 820 } });

const FAMILY = ['Ada', 'Bo', '美玲'];

const atLastAction = ({ phase, turn, lastTurn }) =>
  phase.step === 'action' && turn.number === lastTurn && turn.actions.length === 2;

async function exported(page) {
  await button(page, 'Pause').tap();
  return JSON.parse(await downloadedBy(button(page.getByRole('dialog'), 'Export')));
}

test('three people play two games by touch, close the page, and return to their standings', async ({
  page,
  context,
}) => {
  await shortenWaits(page);
  const thumb = await finger(page);

  await test.step('they type their names once, for a round of Last One Standing', async () => {
    await page.goto('./');
    await button(page, 'New game of Last One Standing').tap();
    await page.getByLabel('Player 2 is').selectOption('Person');
    await button(page, 'Add a player').tap();
    for (const [seat, name] of FAMILY.entries()) {
      await page.getByLabel(`Name of player ${seat + 1}`).fill(name);
    }
    await page.getByLabel('Who starts').selectOption('Ada');
    await page.getByLabel('Lives').selectOption('1');
    await button(page, 'Start game').tap();
    for (const name of FAMILY.slice(0, 2)) {
      await expect(part(page, 'deck')).toHaveAccessibleName(`Turn the card for ${name}`);
      await part(page, 'deck').tap();
      expect(await thumb.stack('edge')).toBe('collapsed');
      await dismissCollapse(page);
    }
    await expect(region(page, 'Standings')).toContainText('美玲 1 win');
  });

  await test.step('a quick game has the same people, and the hands that they have shown', async () => {
    await page.setViewportSize({ width: 820, height: 1180 });
    await button(page, 'Back to the shelf').tap();
    await button(page, 'New game of Power Failure').tap();
    await page.getByLabel('Quick game').tap();
    await page.getByLabel('Open hands').tap();
    await button(page, 'Start game').tap();
    const { seats, quick } = (await exported(page)).setup;
    expect(seats).toMatchObject(FAMILY.map((name) => ({ name })));
    expect(seats.map(({ learnt = [] }) => learnt.length)).toEqual([1, 1, 0]);

    // All but its last action is played without the browser.
    const table = { seats, choices: { quick }, openHands: true };
    await openGame(page, stagedGame(['human', 'human', 'human'], atLastAction, { table }));
    const take = playerWith(page, thumb);
    for (let step = await nextStep(page); step !== 'over'; step = await nextStep(page)) {
      await take(step);
    }
    await expect(region(page, 'Standings')).toContainText(/2 wins|1 win.*1 win/);
    await page.reload();
    await region(page, 'Standings').waitFor();
  });

  await test.step('another day, each game has counted once, and two taps begin the next', async () => {
    await page.close();
    const again = await context.newPage();
    await again.goto('./');
    await button(again, /^Standings/).tap();
    await expect(button(again, /wins? in 2 games/)).toHaveCount(3);
    await expect(again.getByRole('dialog').getByText(/^\S+ \d, \S+ \d$/)).toHaveCount(3);
    await button(again, 'Close').tap();

    await button(again, 'Play Power Failure again').tap();
    await button(again, 'Start game').tap();
    const seats = FAMILY.map((name) => ({ name }));
    expect((await exported(again)).setup).toMatchObject({ seats, quick: true, openHands: true });
  });
});
