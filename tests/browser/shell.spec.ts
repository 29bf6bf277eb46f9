import { expect } from '@playwright/test';
import { saveOf } from '../../src/files/save';
import { atFirstAction, stagedGame } from '../staged-games';
import {
  actionsLeft,
  button,
  confirm,
  expected,
  hand,
  openGame,
  readLog,
  region,
  storeEntry,
  supply,
  tap,
  test,
} from './table-controls';

const LINK = './?game=power-failure&seats=human,regular&preset=standard&seed=7';

const cardsIn = (zone) =>
  zone.getByRole('img').evaluateAll((cards) => cards.map((card) => card.ariaLabel));

async function takeCard(page) {
  await tap(supply(page).getByRole('button').first());
  await confirm(page);
  await expect(actionsLeft(page)).toHaveAccessibleName('2 actions left');
}

test('two clicks start a game, which then comes first on the shelf until it is deleted', async ({
  page,
}) => {
  await page.goto('./');
  await expect(page.getByText(/unofficial edition of Power Failure by Tao-Tao Chen/)).toBeVisible();
  await button(page, 'New game of Power Failure').click();
  await button(page, 'Start game').click();
  await expect(supply(page).getByRole('button')).toHaveCount(6);
  const address = page.url();

  await button(page, 'Leave').click();
  await expect(button(page, /^Continue/)).toBeVisible();
  await expect(page.getByRole('button').first()).toContainText('Continue');
  await button(page, /^Continue/).click();
  await expect(hand(page)).toBeVisible();
  expect(page.url()).toBe(address);

  await button(page, 'Leave').click();
  await button(page, 'Saved games').click();
  await button(page, 'Delete').click();
  await button(page, 'Delete for good').click();
  await expect(page.getByText('No games are saved')).toBeVisible();
});

test('a link starts its game, a reload resumes it, and the link again overwrites nothing', async ({
  page,
}) => {
  await page.goto(LINK);
  await expect(expected(page)).toContainText('Your turn');
  await expect(page).toHaveURL(/\?save=\w+$/);
  const address = page.url();
  const dealt = await cardsIn(hand(page));
  await takeCard(page);
  const log = await readLog(page);
  const held = await cardsIn(hand(page));
  expect(held).toHaveLength(dealt.length + 1);

  await page.reload();
  await expect(actionsLeft(page)).toHaveAccessibleName('2 actions left');
  expect(await readLog(page)).toEqual(log);

  await page.goto(LINK);
  await expect(expected(page)).toContainText('Your turn');
  expect(await cardsIn(hand(page))).toEqual(dealt);
  expect(page.url()).not.toBe(address);

  await page.goto(address);
  await expect.poll(() => cardsIn(hand(page))).toEqual(held);
});

test('bots alone play to the onlooker, and Restart deals again but keeps the old game', async ({
  page,
}) => {
  await page.goto('./?game=power-failure&seats=novice,random&seed=7');
  await expect(actionsLeft(page)).not.toHaveAccessibleName('3 actions left');
  await expect(hand(page).getByRole('img').first()).toHaveAccessibleName('A hidden card');
  const address = page.url();
  await button(page, 'Restart').click();
  await button(page.getByRole('dialog'), 'Restart').click();
  await expect(page).not.toHaveURL(address);
  await button(page, 'Leave').click();
  await expect(button(page, 'Saved games (2)')).toBeVisible();
});

test('a bad link, a missing save and a damaged one each say what is wrong', async ({ page }) => {
  const save = saveOf(stagedGame(['human', 'regular'], atFirstAction));
  await storeEntry(page, 'torn', { save: { ...save, setup: { ...save.setup, seed: 'seven' } } });
  const cases = [
    ['?game=power-failure&seats=human,wizard', /link cannot start a game.*wizard/],
    ['?save=nowhere', /cannot be opened.*not on this device/],
    ['?save=torn', /cannot be opened.*seed/],
  ];
  for (const [query, message] of cases) {
    await page.goto(`./${query}`);
    await expect(page.getByRole('alert')).toContainText(message);
  }
  await button(page, 'Back to the shelf').click();
  await expect(button(page, 'Saved games (1)')).toBeVisible();
});

test('the curtain keeps every hand out of the page, through a reload and the all-discard', async ({
  page,
}) => {
  const match = stagedGame(
    ['human', 'human', 'human'],
    ({ phase, players }) =>
      phase.step === 'discarding' &&
      phase.seats.join() === '0,1,2' &&
      players.every(({ handSize }) => handSize > 1),
  );
  const handsInPage = async () => {
    const html = await page.content();
    const shows = (seat) => match.view(seat).hand.some(({ id }) => html.includes(`card ${id}"`));
    return [0, 1, 2].filter(shows);
  };
  await openGame(page, match);
  expect(await handsInPage()).toEqual([]);
  await button(page, 'I am Ada').click();
  await expect(expected(page)).toContainText('choose a card from your hand to discard');
  expect(await handsInPage()).toEqual([0]);

  await tap(hand(page).getByRole('button').first());
  // The second tap of a double tap, aimed at the curtain's button the moment that it appears.
  const tapped = page.evaluate(
    () =>
      new Promise((resolve) => {
        new MutationObserver((_, observer) => {
          const lift = document.querySelector('[aria-label^="Pass to"] button');
          if (!lift) return;
          observer.disconnect();
          lift.click();
          resolve(null);
        }).observe(document.body, { childList: true, subtree: true });
      }),
  );
  await confirm(page);
  await tapped;
  // Bartholomew plays next, and so is asked last.
  await expect(button(page, 'I am Chen Yu-Xuan')).toBeEnabled();
  expect(await handsInPage()).toEqual([]);

  await page.reload();
  await expect(region(page, 'Pass to Chen Yu-Xuan')).toBeVisible();
  expect(await handsInPage()).toEqual([]);
  expect((await readLog(page)).filter((line) => / drew [^\d]/.test(line))).toEqual([]);
  await button(page, 'I am Chen Yu-Xuan').click();
  await expect.poll(handsInPage).toEqual([2]);
});
