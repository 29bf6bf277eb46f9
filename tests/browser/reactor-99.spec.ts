import { expect } from '@playwright/test';
import { reactor99 } from '../../src/games/reactor-99/game';
import { createMatch } from '../../src/match/engine/match';
import { playNext } from '../../src/match/engine/play-out';
import { seatFor } from '../../src/match/seat';
import { PRESETS } from '../../src/physics/presets';
import { fits, isSafe } from '../../src/rules/reactor-99/meter';
import { soloSeats } from '../staged-games';
import { holds, stagedReactor } from '../ui/games/reactor-99/staged';
import { moveTo } from './screens';
import { seriousFaults } from './serious-faults';
import {
  button,
  chooseSpeed,
  expected,
  hand,
  openGame,
  part,
  region,
  test,
} from './table-controls';

test.use({ hasTouch: true });

const SIX = soloSeats(6);

const meter = (page) => page.getByRole('meter', { name: 'Reactor load' });
const reads = (page, reading) => expect(meter(page)).toHaveAttribute('aria-valuenow', `${reading}`);
const toPlay = ({ viewer, phase, turn }) =>
  viewer === 0 && phase.step === 'play' && turn.owed === 1;

test('a whole game from a link goes as the rules say, across a reload, and replays', async ({
  page,
}) => {
  const seed = 18050;
  const seats = [seatFor('human'), seatFor('regular')];
  const twin = createMatch(reactor99, {
    game: 'reactor-99',
    seats,
    preset: PRESETS.standard,
    seed,
  });
  await page.goto(`./?game=reactor-99&seats=human,regular&seed=${seed}`);
  await chooseSpeed(page, 'Instant');

  while (!twin.store.getState().result) {
    const view = twin.view(0);
    const [move] = twin.rules.moves(view);
    if (!move) {
      await playNext(twin);
      continue;
    }
    await expect(page.getByRole('heading', { name: `Round ${view.round}` })).toBeVisible();
    await reads(page, view.meter);
    const control =
      move.type === 'play'
        ? part(page, `card-${move.card}`).getByRole('button').first()
        : part(page, 'action');
    await control.click();
    if (move.type === 'overload') {
      await expect(page.getByText('Meltdown!', { exact: true })).toBeVisible();
      await page.reload();
    }
    twin.play(move);
  }

  const { rounds, turns } = twin.store.getState().result;
  await expect(page.getByRole('heading', { name: 'You win' })).toBeVisible();
  await expect(page.getByText(`lasted ${rounds} rounds and ${turns} turns`)).toBeVisible();
  await button(page, 'Replay').click();
  await expect(expected(page)).toHaveText('You moved next.');
  await page.getByRole('slider').press('ArrowRight');
  await expect(page.getByRole('region', { name: 'Replay' })).toContainText('played Redline: 99');
  await expect(page.locator('[data-part^=card-]').first()).toBeVisible();
});

test('a double tap plays once, a card says why it does not fit, and undo goes back', async ({
  page,
}) => {
  // The second card slides under the finger, and could be played as the Overclock's extra.
  const match = stagedReactor(['human', 'regular'], (view) => {
    const [first, second, third] = view.hand.map(({ kind }) => kind);
    const room = fits(view.meter, 'overclock') && third && !fits(view.meter + 7, third);
    return toPlay(view) && first === 'overclock' && room && isSafe(second);
  });
  const before = match.view(0).meter;
  await openGame(page, match);
  await button(page, `Overclock: makes ${before + 7}`).dblclick();
  await expect(expected(page)).toHaveText('Play one more card, or end your turn.');
  await expect(hand(page).getByRole('listitem')).toHaveCount(2);

  await expect(hand(page).getByRole('button').first()).toBeEnabled();
  await button(page, /is too high$/)
    .last()
    .tap({ force: true });
  await expect(expected(page)).toContainText('the meter may not pass 99');
  await button(page, 'Undo').tap();
  await reads(page, before);
});

test('by keyboard and behind the curtain: a hint, a play, and no card on show', async ({
  page,
}) => {
  const match = stagedReactor(
    ['human', 'human'],
    (view) => toPlay(view) && view.meter < 50 && view.hand.every(({ kind }) => !fits(96, kind)),
  );
  const cards = page.locator('[data-part^=card-]');
  await openGame(page, match);
  await expect(cards).toHaveCount(0);
  await expect(button(page, /^I am /)).toBeEnabled();
  await page.keyboard.press('Enter');
  await expect(hand(page).getByRole('button').first()).toBeFocused();
  await page.keyboard.press('ArrowRight');
  await expect(hand(page).getByRole('button').nth(1)).toBeFocused();

  await expect(part(page, 'hint')).toHaveAttribute('aria-keyshortcuts', 'H');
  await page.keyboard.press('h');
  await expect(expected(page)).toContainText(/^Play .*: /);
  await expect(page.locator('[data-advised]')).toBeFocused();
  await expect(page.locator('[data-advised]')).toBeEnabled();
  await page.keyboard.press('Enter');
  await expect(button(page, 'I am Bartholomew')).toBeVisible();
  await expect(cards).toHaveCount(0);
  await expect(page.getByRole('log')).toContainText('Player 1 played');
  await expect(page.getByRole('log')).not.toContainText('drew');
});

test('a meltdown is cleared away with no curtain, which then comes before the new deal', async ({
  page,
}) => {
  await openGame(
    page,
    stagedReactor(['human', 'human'], ({ phase }) => phase.step === 'meltdown'),
  );
  await button(page, /^I am /).tap();
  await button(page, 'Next round').tap();
  await expect(button(region(page, /plays on$/), /^I am /)).toBeVisible();
  await expect(page.locator('[data-part^=card-]')).toHaveCount(0);
});

/** Runs in the page. Names whatever is off the screen, overlapped or too small for a finger. */
function misfits(mayScroll: boolean) {
  const selector = 'main button, [role=meter], [data-part^=seat-], [data-part=prompt]';
  const parts = [...document.querySelectorAll<HTMLElement>(selector)]
    .filter((element) => element.checkVisibility())
    .map((element) => ({ element, box: element.getBoundingClientRect() }));
  const foot = mayScroll ? Infinity : innerHeight;
  return parts.flatMap(({ element, box }, index) => {
    const off = box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > foot;
    const small = Math.min(box.width, box.height) < 44;
    const overlapped = parts.slice(index + 1).some(({ box: other }) => {
      const across = Math.min(box.right, other.right) - Math.max(box.left, other.left);
      return (
        Math.min(across, Math.min(box.bottom, other.bottom) - Math.max(box.top, other.top)) > 1
      );
    });
    return off || small || overlapped ? (element.ariaLabel ?? element.dataset.part) : [];
  });
}

for (const players of [['human', 'regular'], SIX]) {
  test(`${players.length} seats fit every screen, and axe finds nothing serious`, async ({
    page,
  }) => {
    const crowded = (view) => view.viewer === 0 && view.turn.owed === 0 && holds(view, 'spark');
    await openGame(page, stagedReactor(players, crowded));
    for (const text of [32, 16]) {
      for (const size of ['1440x900', '1280x720', '1180x820', '820x1180', '390x844']) {
        const [width, height] = size.split('x').map(Number);
        await moveTo(page, { width, height, text });
        // Only a phone with large text may have to scroll.
        const scrolls = text > 16 && width < 400;
        await expect
          .poll(() => page.evaluate(misfits, scrolls), {
            message: `${size} ${text}`,
          })
          .toEqual([]);
      }
    }
    expect(await seriousFaults(page)).toEqual([]);
  });
}
