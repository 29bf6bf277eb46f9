import { expect } from '@playwright/test';
import { countPlants } from '../../src/rules/carbon/cards';
import { atFirstAction, crowdedGame, setupFor, stagedGame } from '../staged-games';
import { layoutFaults } from './layout-faults';
import { moveTo, screen, sitDown } from './screens';
import { seriousFaults } from './serious-faults';
import { blockInHand, dismissCollapse, toppleTower } from './stacking-controls';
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
  part,
  readLog,
  region,
  supply,
  tap,
  test,
} from './table-controls';
import { touchscreenOf } from './touchscreen';

test.use({ hasTouch: true });

const PLAYERS = ['human', 'regular'];

const freeToTake = () => stagedGame(PLAYERS, (view) => atFirstAction(view) && view.hand.length < 4);

/** Puts a finger down on the top left corner of something, to be moved and lifted later. */
async function fingerOn(page, target) {
  const touch = await touchscreenOf(page);
  const box = await target.boundingBox();
  const [x, y] = [box.x + 16, box.y + 24];
  await touch('Start', { x, y });
  return {
    move: (right, down) => touch('Move', { x: x + right, y: y + down }),
    lift: () => touch('End'),
  };
}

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
  await expect(button(panel(page), 'Build plant')).toHaveCount(0);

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

test('a gesture makes the one move that was meant, or none', async ({ page }) => {
  await openGame(page, freeToTake());
  await test.step('the keyboard alone makes a move, and a double tap makes only one', async () => {
    await expect(expected(page)).toBeFocused();
    for (const key of ['Tab', 'Enter', 'Enter']) await page.keyboard.press(key);
    await expect(actionsLeft(page)).toHaveAccessibleName('2 actions left');
    await expect(expected(page)).toBeFocused();

    await supply(page).getByRole('button').first().dblclick();
    await button(page, 'Take card').dblclick();
    await expect(supply(page).getByRole('button')).toHaveCount(4);
    await expect(actionsLeft(page)).toHaveAccessibleName('1 action left');
  });

  await test.step('on a phone, the button that may come up under a finger ignores a second tap', async () => {
    await button(page, 'Undo').click();
    await button(page, 'Undo').click();
    await page.setViewportSize({ width: 390, height: 844 });
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await supply(page).getByRole('button').last().tap();
    await button(page, 'Take card').tap({ force: true });
    await page.clock.resume();
    await expect(actionsLeft(page)).toHaveAccessibleName('3 actions left');
    await confirm(page);
    await expect(actionsLeft(page)).toHaveAccessibleName('2 actions left');
  });

  // This comes last, as a tap during the glide after a swipe only stops the glide.
  await test.step('a drag across the table scrolls, zooms, selects and picks up nothing', async () => {
    await moveTo(page, screen(1280, 720));
    const finger = await fingerOn(page, supply(page).getByRole('button').last());
    for (const step of [1, 2, 3]) await finger.move(-90 * step, -60 * step);
    await finger.lift();
    await expected(page).dblclick();
    await page.mouse.down();
    await page.mouse.move(40, 700);
    await page.mouse.up();
    const disturbance = () => [
      scrollY + document.querySelector('main').scrollTop,
      visualViewport.scale,
      String(getSelection()),
    ];
    expect(await page.evaluate(disturbance)).toEqual([0, 1, '']);
    await expect(panel(page).or(page.getByRole('dialog'))).toHaveCount(0);
  });
});

test('Undo puts down what is picked up, and then takes back the move', async ({ page }) => {
  await openGame(page, freeToTake());
  await test.step('a card and its cube travel, there and back, but not under reduced motion', async () => {
    const flown = await part(page, 'flights').evaluateHandle((layer) => {
      const seen = [];
      new MutationObserver((changes) => {
        for (const item of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
          seen.push(item.firstChild.dataset.token ?? 'card');
        }
      }).observe(layer, { childList: true });
      return seen;
    });
    async function takeAndUndo() {
      await tap(supply(page).getByRole('button').first());
      await confirm(page);
      await expect(actionsLeft(page)).toHaveAccessibleName('2 actions left');
      await tap(supply(page).getByRole('button').first());
      await page.keyboard.press('u');
      await expect(panel(page)).toHaveCount(0);
      await expect(actionsLeft(page)).toHaveAccessibleName('2 actions left');
      await page.keyboard.press('u');
      await expect(actionsLeft(page)).toHaveAccessibleName('3 actions left');
    }
    await takeAndUndo();
    expect(await flown.jsonValue()).toEqual([]);
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await takeAndUndo();
    await expect.poll(() => flown.jsonValue()).toEqual(['cube', 'card', 'cube', 'card']);
  });

  await test.step('a hint is dropped when the move before it is undone and made otherwise', async () => {
    await tap(supply(page).getByRole('button').first());
    await confirm(page);
    await button(page, 'Hint').tap();
    await expect(expected(page)).toHaveAttribute('data-advice', 'given');
    await expect(panel(page)).toBeVisible();
    await button(page, 'Undo').tap();
    await button(page, 'Undo').tap();
    await tap(supply(page).getByRole('button').last());
    await confirm(page);
    await expect(actionsLeft(page)).toHaveAccessibleName('2 actions left');
    await expect(expected(page)).toContainText('Ada’s turn');
  });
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
  await expect(panel(page)).toContainText(/1 of your 3 actions/);
  await expect(part(page, 'reach')).toContainText(/\+\d+ (Enough for|Still \d+ short of) [A-Z]/);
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
  const holdsIt = (view) => view.hand.some(({ picture }) => picture === 'saving-rewards');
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

test('a crowded table can be read and reached in every way', async ({ page }) => {
  await sitDown(page, crowdedGame());
  await test.step('a long press reads a card, a city or a rival, and leaves the choice alone', async () => {
    await tap(button(mat(page), /Run/).first());
    const paying = hand(page).getByRole('button', { pressed: true });
    const payment = await paying.first().getAttribute('data-part');
    const reader = page.getByRole('dialog');
    for (const [piece, words] of [
      [part(page, payment), /fuel|plant|event/i],
      [cities(page).getByRole('button').first(), /to win this city/],
      [part(page, 'seat-1'), /Bartholomew.*plant.*\d built/],
    ]) {
      const finger = await fingerOn(page, piece);
      await expect(reader).toContainText(words);
      await finger.lift();
      await expect(reader).toBeVisible();
      await page.touchscreen.tap(4, 4);
      await expect(reader).toHaveCount(0);
    }

    await part(page, payment).press('i');
    await expect(reader).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(part(page, payment)).toBeFocused();
    await expect(paying.first()).toHaveAttribute('data-part', payment);
  });

  await test.step('forced colours show the energy, the seat in turn and the chosen card', async () => {
    await page.emulateMedia({ forcedColors: 'active' });
    const marks = await page.evaluate(() => {
      const styleOf = (selector) => getComputedStyle(document.querySelector(selector));
      return {
        seats: [0, 1].map((seat) => styleOf(`[data-part=seat-${seat}]`).outlineWidth),
        cards: [true, false].map(
          (on) => styleOf(`[data-part=hand] [aria-pressed=${on}]`).outlineWidth,
        ),
        track: ['', '> :nth-child(2)'].map(
          (inner) => styleOf(`[data-part=energy] > [role=img] ${inner}`).backgroundColor,
        ),
      };
    });
    for (const [marked, plain] of Object.values(marks)) expect(marked).not.toBe(plain);
    await page.emulateMedia({ forcedColors: 'none' });
  });

  await test.step('axe finds nothing serious at the table, on a phone or in the reader', async () => {
    expect(await seriousFaults(page)).toEqual([]);
    await page.keyboard.press('Escape');
    await page.setViewportSize({ width: 390, height: 844 });
    expect(await seriousFaults(page)).toEqual([]);
    await part(page, 'seat-0').press('i');
    expect(await seriousFaults(page)).toEqual([]);
    await page.keyboard.press('Escape');
  });

  await test.step('the supply is printed at 11 px or more on a low phone and tablet', async () => {
    for (const low of [screen(768, 910), screen(390, 664)]) {
      await moveTo(page, low);
      const sizes = await part(page, 'supply').evaluate((board) =>
        [...board.querySelectorAll('li span')]
          .filter((span) => span.offsetWidth > 0 && span.children.length === 0 && span.textContent)
          .map((span) => parseFloat(getComputedStyle(span).fontSize)),
      );
      expect(sizes).not.toEqual([]);
      expect(Math.min(...sizes)).toBeGreaterThanOrEqual(11);
    }
  });

  await test.step('a key leads to each part of the table, and opens its tab on a phone', async () => {
    const parts = { c: 'cities', p: 'plants', y: 'hand', r: 'seats', s: 'supply' };
    for (const [key, name] of Object.entries(parts)) {
      await page.keyboard.press(key);
      await expect(part(page, name).locator(':focus-visible')).toBeVisible();
    }
    await page.keyboard.press('h');
    await expect(panel(page).locator('[data-confirms]')).toBeFocused();
  });
});

test('an assisted seat ends a game by the keyboard, and the focus is never lost', async ({
  page,
}) => {
  const { seats } = setupFor(PLAYERS);
  const table = { seats: seats.with(0, { ...seats[0], hand: 'expert' }) };
  const lastChance = (view) =>
    atFirstAction(view) &&
    view.lastTurn === view.turn.number &&
    view.towerHeight < 6 &&
    view.hand.length < 4 &&
    view.hand.some(({ type }) => type === 'plant');
  await openGame(page, stagedGame(PLAYERS, lastChance, { table }));
  const focused = page.locator(':focus-visible');
  async function pressWhenReady(name) {
    await expect(focused).toHaveAccessibleName(name);
    await focused.and(page.locator(':not([aria-disabled=true])')).press('Enter');
  }

  await page.keyboard.press('y');
  await pressWhenReady(/plant\./);
  await pressWhenReady('Build plant');
  await expect(expected(page)).toContainText('choose where');
  await expect(hand(page)).toBeHidden();
  await pressWhenReady(/^Steady/);
  for (const left of ['2 actions left', '1 action left']) {
    await expect(expected(page)).toContainText('take a card');
    await expect(actionsLeft(page)).toHaveAccessibleName(left);
    await expect(expected(page)).toBeFocused();
    await page.keyboard.press('s');
    await page.keyboard.press('Enter');
    await pressWhenReady('Take card');
  }
  const score = region(page, 'Final score');
  await expect(score.or(button(page, 'End turn'))).toBeVisible();
  if (!(await score.isVisible())) await pressWhenReady('End turn');
  await expect(score.locator(':focus')).toBeVisible();
});

test('at a shared screen, discards wait from the tap that asks for it', async ({ page }) => {
  const mayBuild = (view) =>
    atFirstAction(view) &&
    view.hand.length > 1 &&
    view.hand.some(({ type }) => type === 'plant') &&
    view.players.every(({ handSize }) => handSize > 0);
  await sitDown(page, stagedGame(['human', 'human', 'human'], mayBuild));
  const held = page.locator('[data-place="hand 0"] button');
  await expect(held).toHaveCount(0);
  const behindCurtain = await part(page, 'hand').boundingBox();
  await button(page, 'I am Ada').click();
  expect(await part(page, 'hand').boundingBox()).toEqual(behindCurtain);

  await test.step('the hand of whoever stacks is out of the page', async () => {
    await tap(held.first());
    await confirm(page);
    await blockInHand(page);
    await expect(held).toHaveCount(0);
  });

  await toppleTower(page);
  await dismissCollapse(page);
  await button(page, 'I am Ada').click();
  await expect(part(page, 'seat-1')).not.toHaveAccessibleName(/Owes/);
  await button(page, 'Let discards wait').click();
  await expect(part(page, 'seat-1')).toHaveAccessibleName(/Owes 1 discard/);
  await tap(held.first());
  await confirm(page);

  await button(page, 'I am Bartholomew').click();
  await expect(expected(page)).toContainText('You owe a card');
  await expect(button(page, 'Stop waiting')).toBeVisible();
  for (const small of [screen(768, 1024), screen(390, 844)]) {
    await moveTo(page, small);
    expect(await page.evaluate(layoutFaults)).toEqual([]);
  }
  await tap(hand(page).getByRole('button').first());
  await confirm(page);
  await expect(page.getByText(/^Bartholomew discarded/).first()).toBeVisible();
  await expect(expected(page)).toContainText('Bartholomew’s turn');
  await expect(part(page, 'seat-2')).toHaveAccessibleName(/Owes 1 discard/);
});

test('with open hands, a rival’s cards are a tap away', async ({ page }) => {
  const match = stagedGame(['human', 'human'], atFirstAction, { table: { openHands: true } });
  await openGame(page, match);
  await expect(page.getByText('Over to Ada')).toBeVisible();
  await part(page, 'seat-1').tap();
  await expect(page.getByText('Over to Ada')).toBeHidden();
  await expect(button(panel(page), /\.$/)).toHaveCount(match.view(1).hand.length);
  await button(panel(page), /\.$/).first().tap();
  await expect(page.getByRole('dialog')).toBeVisible();
});
