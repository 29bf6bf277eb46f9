import { expect } from '@playwright/test';
import { countPlants } from '../../src/rules/carbon/cards';
import { atFirstAction, stagedGame } from '../staged-games';
import { blockInHand } from './stacking-controls';
import {
  actionsLeft,
  button,
  cities,
  confirm,
  expected,
  hand,
  mat,
  openGame,
  panel,
  readLog,
  supply,
  tap,
  test,
} from './table-controls';

test.use({ hasTouch: true });

const PLAYERS = ['human', 'regular'];

test('what is disabled gives its reason, to a finger and to the keyboard', async ({ page }) => {
  const holdsFuel = (view) => atFirstAction(view) && view.hand.some(({ fuel }) => fuel);
  await openGame(
    page,
    stagedGame(PLAYERS, (view) => view.round === 1 && holdsFuel(view)),
  );
  const disabled = await page.locator('[data-place][aria-disabled="true"]').all();
  expect(disabled.length).toBeGreaterThan(3);
  for (const piece of disabled) await expect(piece).toHaveAccessibleDescription(/\w\.$/);

  await button(hand(page), /^\w+ fuel/)
    .last()
    .tap({ force: true });
  await expect(panel(page)).toContainText('Fuel cannot be played');

  const coal = button(mat(page), 'coal plants');
  await coal.press('Enter');
  await expect(button(page, 'Run plants')).toBeFocused();
  await expect(button(page, 'Run plants')).toHaveAccessibleDescription(/not built a coal plant/);
  await page.keyboard.press('Enter');
  await page.keyboard.press('Escape');
  await expect(coal).toBeFocused();
  await expect(actionsLeft(page)).toHaveAccessibleName('3 actions left');
  await page.keyboard.press('ArrowRight');
  await expect(button(mat(page), 'gas plants')).toBeFocused();
});

test('the keyboard alone makes a move, and a double tap makes only one', async ({ page }) => {
  await openGame(
    page,
    stagedGame(PLAYERS, (view) => atFirstAction(view) && view.hand.length < 4),
  );
  await expect(expected(page)).toBeFocused();
  for (const key of ['Tab', 'Enter', 'Enter']) await page.keyboard.press(key);
  await expect(actionsLeft(page)).toHaveAccessibleName('2 actions left');
  await expect(expected(page)).toBeFocused();

  await supply(page).getByRole('button').first().dblclick();
  await button(page, 'Take card').dblclick();
  await expect(supply(page).getByRole('button')).toHaveCount(4);
  await expect(actionsLeft(page)).toHaveAccessibleName('1 action left');
});

test('the suggested payment can be changed before the plants run', async ({ page }) => {
  const ready = (view) =>
    atFirstAction(view) &&
    countPlants(view.players[0].plants, 'coal') === 2 &&
    view.hand.length > 2 &&
    countPlants(view.hand, 'wind') === 1;
  await openGame(page, stagedGame(PLAYERS, ready));
  const paying = hand(page).getByRole('button', { pressed: true });
  await tap(button(mat(page), '2 coal plants'));
  await button(page, 'More plants').click();
  await expect(panel(page)).toContainText(/Stack 6 blocks.*% risk/);
  await expect(paying).toHaveCount(2);
  await button(page, 'Fewer plants').click();
  await expect(paying).toHaveCount(1);

  await tap(paying);
  await expect(panel(page)).toContainText('This takes 1 card');
  await tap(button(hand(page), /^Wind plant/));
  // The second tap lands among the controls of the hand, and must not drop the block.
  await button(page, 'Run plants').dblclick();
  await blockInHand(page);
  await expect(expected(page)).toContainText('Stack block 1 of 3');
  expect((await readLog(page)).at(-1)).toBe('Ada paid with a wind plant.');
});

test('an event can be backed out of, aimed by a tap, and its free card turned down', async ({
  page,
}) => {
  const holdsIt = (view) => view.hand.some(({ effect }) => effect?.kind === 'saving-rewards');
  await openGame(
    page,
    stagedGame(PLAYERS, (view) => atFirstAction(view) && holdsIt(view)),
  );
  const event = button(hand(page), /^Energy Saving Rewards/).first();
  const city = cities(page).getByRole('button').last();
  await tap(event);
  await button(panel(page), 'Back').click();
  await expect(panel(page)).toHaveCount(0);

  await tap(event);
  await tap(city);
  await confirm(page);
  await expect(city).toHaveAccessibleName(/down from/);
  await button(page, 'No thanks').click();
  await expect(expected(page)).toContainText('Ada’s turn');
  await expect(actionsLeft(page)).toHaveAccessibleName('2 actions left');
});

test('at a shared screen, the hand of whoever stacks is out of the page', async ({ page }) => {
  const holdsPlant = (view) =>
    view.hand.length > 1 && view.hand.some(({ type }) => type === 'plant');
  await openGame(
    page,
    stagedGame(['human', 'human'], (view) => atFirstAction(view) && holdsPlant(view)),
  );
  await button(page, 'I am Ada').click();
  const held = page.locator('[data-place="hand 0"] button');
  await tap(held.first());
  await confirm(page);
  await blockInHand(page);
  await expect(held).toHaveCount(0);
});
