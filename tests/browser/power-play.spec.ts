import { expect } from '@playwright/test';
import { forcedMove } from '../../src/games/power-play/pace';
import { isLull } from '../../src/games/power-play/round-end-steps';
import { playNext } from '../../src/match/engine/play-out';
import { createRandom } from '../../src/rules/core/random';
import { spotsIn } from '../../src/rules/power-play/board';
import { designOf } from '../../src/rules/power-play/cards';
import { playingMoves } from '../../src/rules/power-play/legal-moves';
import { playCardText } from '../../src/ui/games/power-play/words/cards';
import { busyMove, playMatch, stagedPlay } from '../ui/games/power-play/staged';
import { seriousFaults } from './serious-faults';
import { shortenWaits } from './short-waits';
import { button, expected, openGame, part, readLog, region, test } from './table-controls';

test.use({ hasTouch: true });
test.beforeEach(({ page }) => shortenWaits(page));

const TWO = ['human', 'regular'];
const PEOPLE = ['human', 'human'];

const card = (page, id) => page.locator(`[data-place="card ${id}"]`);
const cardsInHand = (page) => page.locator('[data-part^=card-]');
const onTurn = ({ viewer, phase, stack }) =>
  viewer === 0 && phase.step === 'turn' && stack.length === 0;
const attackAmong = (view, moves) =>
  moves.find(
    (move) => move.onto && designOf(view.hand.find(({ id }) => id === move.card)).type === 'agent',
  );
const attackIn = (match) => attackAmong(match.view(0), match.rules.moves(match.view(0)));

/** Taps all that a move needs, short of confirming it. */
async function propose(page, view, move) {
  const pick = view.question?.pick;
  if (move.card) await card(page, move.card).tap();
  if (move.onto) await card(page, move.onto).tap();
  else if (move.location) await part(page, `ability-${move.location}`).tap();
  else if (pick === 'location') await part(page, `ability-${move.option}`).tap();
  else if (pick) await card(page, move.option).tap();
  else if (!move.card) await part(page, move.type === 'pass' ? 'pass' : 'rule').tap();
}

async function make(page, view, move) {
  if (['keep', 'mulligan', 'decline', 'proceed'].includes(move.type))
    return part(page, move.type).tap();
  // A pass that is forced needs no second tap.
  if (move.type === 'pass' && playingMoves(view).length === 1) return part(page, 'pass').tap();
  await propose(page, view, move);
  return part(page, 'confirm').tap();
}

test('a whole game from a link goes as the rules say, across a reload, and replays', async ({
  page,
}) => {
  const seed = 4;
  const twin = playMatch(TWO, seed, { factions: ['magpies', null] });
  const random = createRandom(seed);
  await page.goto(`./?game=power-play&factions=magpies,any&seed=${seed}`);

  let reloaded = false;
  while (!twin.store.getState().result) {
    const view = twin.view(0);
    const moves = playingMoves(view);
    if (moves.length === 0) {
      await playNext(twin);
      continue;
    }
    const forced = forcedMove(view, twin.log(0), false);
    // Giving up after one round brings the end within a few more.
    const pass = view.round > 1 ? moves.find(({ type }) => type === 'pass') : null;
    const move = forced ?? pass ?? busyMove(moves, random);
    if (!forced) {
      await expect(part(page, 'prompt')).toHaveAttribute('data-deciding', 'true');
      await expect(page.locator('[data-slot] [data-stance=stands]')).toHaveCount(
        spotsIn(view.locations).length,
      );
      if (view.round === 2 && !reloaded) reloaded = Boolean(await page.reload());
      await make(page, view, move);
    }
    twin.play(move);
  }

  const { scores, rounds } = twin.store.getState().result;
  await expect(page.getByRole('row', { name: `You ${scores[0]} Magpies` })).toBeVisible();
  await expect(page.getByRole('row', { name: `Watt ${scores[1]}` })).toBeVisible();
  await expect(page.getByText(`lasted ${rounds} rounds`)).toBeVisible();
  await button(page, 'Replay').click();
  await page.getByRole('slider').press('ArrowRight');
  await expect(region(page, 'Replay')).toContainText('the first hand');
  await expect(cardsInHand(page).first()).toBeVisible();
});

test('a card dragged onto an enemy shows the result, and nothing happens until it is confirmed', async ({
  page,
}) => {
  const match = stagedPlay(
    ['human', 'human'],
    (view, moves) => onTurn(view) && attackAmong(view, moves),
    { choicesWait: true, factions: ['glowborn', 'jammers'] },
  );
  const attack = attackIn(match);
  await openGame(page, match);
  await button(page, /^I am /).tap();
  await card(page, attack.card).dragTo(card(page, attack.onto), { steps: 4 });

  match.play(attack);
  const { result } = match.log(0).findLast(({ type }) => type === 'attacked');
  await expect(part(page, 'forecast')).toContainText(`${result.attack} against ${result.defence}`);
  await expect(page.getByRole('log')).toBeEmpty();
  await button(part(page, 'prompt'), 'Attack').tap();
  await expect(page.getByRole('log')).toContainText(`${result.attack} to ${result.defence}`);
});

test('by keyboard: reading a card, a hint after a pause, a deployment and a pass', async ({
  page,
}) => {
  const match = stagedPlay(
    TWO,
    (view) =>
      onTurn(view) && designOf(view.hand[0]).type === 'agent' && !designOf(view.hand[0]).onDeploy,
  );
  const name = playCardText.name(match.view(0).hand[0].kind);
  await openGame(page, match);
  await expect(cardsInHand(page).first()).toBeFocused();
  await page.keyboard.press('i');
  await expect(page.getByRole('dialog', { name })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await button(page, 'Pause').click();
  await button(page, 'Resume').click();
  await page.keyboard.press('h');
  await expect(expected(page)).toContainText('Hint: ');
  await expect(part(page, 'confirm')).toBeFocused();
  await page.keyboard.press('Escape');
  await page.keyboard.press('p');
  await expect(expected(page)).toHaveText('Pass for the rest of this round?');
  await page.keyboard.press('Escape');

  await page.keyboard.press('1');
  await expect(part(page, 'slot-scrap-market-0')).toBeFocused();
  await page.emulateMedia({ forcedColors: 'active' });
  await expect(part(page, 'slot-ashfields-0')).toHaveCSS('outline-style', 'dashed');
  await page.keyboard.press('Enter');
  await expect(part(page, 'confirm')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('log')).toContainText(`You deployed ${name} to the Scrap Market.`);
});

test('the end of a round is taken step by step, and the crowns come true', async ({ page }) => {
  const match = stagedPlay(
    TWO,
    ({ viewer, phase, stack }, _moves, game) =>
      viewer === 0 && phase.next === 'influence' && stack.length === 0 && !isLull(game.log(0)),
  );
  const step = part(page, 'steps').locator('[aria-current]');
  const crowns = page.locator('[data-part^=outlook-]');
  const scorers = () =>
    crowns.evaluateAll((all) =>
      all.map((one) => /you|Bartholomew|nobody/i.exec(one.ariaLabel)[0].toLowerCase()),
    );
  await openGame(page, match);
  await expect(step).toContainText('Effects');
  const foretold = await scorers();
  await button(page, 'Score the locations').tap();
  await expect(step).toContainText('Influence');
  await expect(crowns.first()).toHaveAccessibleName(/scored here/);
  expect(await scorers()).toEqual(foretold);
  await expect(part(page, 'forecast')).toContainText(/\+\d points?/);
});

test.describe('a response at a shared screen', () => {
  const factions = ['glowborn', 'linemen'];
  const holdsHats = ({ hand }) => hand.some(({ kind }) => kind === 'hard-hats');

  /** The first seat can attack the Linemen, who hold Hard Hats or do not. */
  function beforeAnAttack(held, choicesWait) {
    return stagedPlay(
      PEOPLE,
      (view, moves, match) =>
        onTurn(view) &&
        view.round === 1 &&
        view.handSizes[1] > 0 &&
        attackAmong(view, moves) &&
        holdsHats(match.view(1)) === held,
      { factions, choicesWait },
    );
  }

  async function attackFrom(page, match) {
    await openGame(page, match);
    await button(page, 'I am Player 1').tap();
    await make(page, match.view(0), attackIn(match));
  }

  async function passToDefender(page, held) {
    await attackFrom(page, beforeAnAttack(held, false));
    await expect(expected(page)).toHaveText('A moment for responses…');
    await expect(cardsInHand(page)).toHaveCount(0);
    await button(page, 'I am Bartholomew').tap();
    await expect(expected(page)).toContainText(held ? 'Respond with' : 'You hold no response');
  }

  test('with no standing orders, the screen is passed even with none in hand', async ({ page }) => {
    await passToDefender(page, false);
    await part(page, 'decline').tap();
    await expect(page.getByRole('log')).toContainText(/, \d+ to \d+\./);
  });

  test('one tap in a window turns standing orders on, and a reload keeps them', async ({
    page,
  }) => {
    await passToDefender(page, true);
    await button(page, 'Auto-respond').tap();
    await expect(page.getByRole('log')).toContainText(
      /turned standing orders on.*played Hard Hats/,
    );
    await page.reload();
    await button(page, 'I am Bartholomew').tap();
    await part(page, 'orders').tap();
    await expect(button(page, 'Auto-respond')).toHaveAttribute('aria-pressed', 'true');
  });

  test('a standing order plays it with no curtain, and a new order is in no log', async ({
    page,
  }) => {
    await attackFrom(page, beforeAnAttack(true, true));
    await expect(page.getByRole('log')).toContainText('Bartholomew played Hard Hats.');
    await button(page, 'I am Bartholomew').tap();
    const before = await readLog(page);
    await part(page, 'orders').tap();
    const never = button(page.getByRole('group', { name: 'Hard Hats' }), 'Never');
    await never.tap();
    await expect(never).toHaveAttribute('aria-pressed', 'true');
    await button(page, 'Close').tap();
    expect(await readLog(page)).toEqual(before);
  });
});

test('factions are chosen at set-up, traded when taken twice, and follow the seats', async ({
  page,
}) => {
  const choice = (who, name) =>
    page.getByRole('radiogroup', { name: `Faction for ${who}` }).getByRole('radio', { name });
  await page.goto('./');
  await button(page, 'New game of Power Play').tap();
  await choice('You', 'Linemen').check();
  await choice('Watt', 'Jammers').check();
  await choice('You', 'Jammers').check();
  await expect(choice('Watt', 'Linemen')).toBeChecked();
  await button(page, 'Add a player').tap();
  await expect(choice('Volt', 'By lot')).toBeChecked();
  expect(await seriousFaults(page)).toEqual([]);
  await button(page, 'Start game').tap();
  await expect(part(page, 'seat-0')).toHaveAccessibleName(/^You, Jammers/);
  await expect(part(page, 'seat-1')).toHaveAccessibleName(/^Watt, Linemen/);
  await expect(part(page, 'seat-2')).toHaveAccessibleName(/^Volt, (Glowborn|Magpies)/);
});
