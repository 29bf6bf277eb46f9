import { expect } from '@playwright/test';
import { saveOf } from '../../src/files/save';
import { powerFailure } from '../../src/games/power-failure/game';
import { createMatch } from '../../src/match/engine/match';
import { PLACES } from '../../src/ui/games/carbon/flights/places';
import { atFirstAction, stagedGame } from '../staged-games';
import { chooseFile, downloadedBy } from './file-controls';
import { aim, blockInHand, landing, stageReaches } from './stacking-controls';
import {
  actionsLeft,
  button,
  confirm,
  expected,
  hand,
  openGame,
  readLog,
  storeEntry,
  supply,
  tap,
  test,
} from './table-controls';

const SOLO = ['human', 'regular'];
const isCoal = ({ type, source }) => type === 'plant' && source === 'coal';
const withCoal = () => stagedGame(SOLO, (view) => atFirstAction(view) && view.hand.some(isCoal));

async function play(page, card) {
  await tap(card);
  await confirm(page);
}

const takeCard = (page) => play(page, supply(page).getByRole('button').first());
const buildCoal = (page) => play(page, button(hand(page), /^Coal plant/).first());

const importGame = (page, file) => chooseFile(button(page, 'Import a game'), file);

/** A headless browser never hides a page by itself. */
function hideForAMoment(page) {
  return page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
    delete document.hidden;
  });
}

test('a plant is undone while its block hovers; once let go, not even a reload saves the tower', async ({
  page,
}) => {
  await openGame(page, withCoal());
  await buildCoal(page);
  await blockInHand(page);
  await button(page, 'Undo').click();
  await expect(actionsLeft(page)).toHaveAccessibleName('3 actions left');

  await buildCoal(page);
  const { serial } = await blockInHand(page);
  await aim(page, 'mouse', 'edge');
  await page.mouse.down();
  await landing(page, serial);
  await page.mouse.up();
  await stageReaches(page, ({ phase }) => phase !== 'held');
  await expect(button(page, 'Undo')).toBeDisabled();
  await page.reload();
  await expect(expected(page)).toContainText(/A collapse!|The tower fell/);
});

test('neither a hidden tab nor a reload loses a move that slow storage has yet to take', async ({
  page,
}) => {
  await openGame(page, stagedGame(SOLO, atFirstAction));
  // A transaction that never ends keeps every later one waiting.
  await page.evaluate(async () => {
    const opening = indexedDB.open('carbon-tower');
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const saves = opening.result.transaction('saves', 'readwrite').objectStore('saves');
    const ask = () => saves.count().addEventListener('success', ask);
    ask();
  });
  await takeCard(page);
  await hideForAMoment(page);
  expect(await page.evaluate(() => Object.keys(localStorage))).toContain(
    'carbon-tower:unwritten:staged',
  );
  await takeCard(page);
  await expect(actionsLeft(page)).toHaveAccessibleName('1 action left');
  await page.reload();
  await expect(actionsLeft(page)).toHaveAccessibleName('1 action left');
});

test('a game that IndexedDB refuses outlasts a reload, and one that nothing takes goes only when asked', async ({
  page,
}) => {
  await openGame(page, stagedGame(SOLO, atFirstAction));
  const refuse = (owner, method) =>
    `${owner}.prototype.${method} = () => { throw new DOMException('Full', 'QuotaExceededError'); }; 0`;
  await page.evaluate(refuse('IDBDatabase', 'transaction'));
  await page.addInitScript(refuse('IDBDatabase', 'transaction'));
  await takeCard(page);
  await expect(page.getByText('kept in a reserve')).toBeVisible();
  await page.goto('./');
  await button(page, /^Continue/).click();
  await expect(actionsLeft(page)).toHaveAccessibleName('2 actions left');

  await page.evaluate(refuse('Storage', 'setItem'));
  await takeCard(page);
  await button(page, 'Pause').click();
  await button(page, '繁體中文').click();
  await page.getByText('the language will change').waitFor();
  await page.goBack();
  const question = page.getByRole('dialog', { name: 'Reload, and lose a game?' });
  await button(question, 'Not now').click();
  await expect(page.getByRole('complementary')).toContainText('1 game could not be saved');

  // The page that tells of a crash asks too.
  await page.route(/WhoIsPlaying.*\.js/, (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'throw new Error("Planted")' }),
  );
  // React reports what it has caught.
  await page.evaluate(() => (console.error = () => {}));
  await button(page, /^Workshop/).click();
  await button(page.getByRole('alert').filter({ hasText: 'Planted' }), 'Try again').click();
  await button(question, 'Not now').click();
  await button(page, 'Back to the shelf').click();
  // The shelf asks again for the language that is waiting.
  await button(question, 'Not now').click();
  await button(page, /^Continue.*not saved/).click();
  await expect(actionsLeft(page)).toHaveAccessibleName('1 action left');
});

test('a second tab cannot be written over, and both games can be kept', async ({
  page,
  context,
}) => {
  await openGame(page, stagedGame(SOLO, atFirstAction));
  const other = await context.newPage();
  await other.goto(page.url());
  await takeCard(other);
  await expect(actionsLeft(other)).toHaveAccessibleName('2 actions left');
  const log = await readLog(other);

  await play(page, supply(page).getByRole('button').last());
  await button(page, 'Keep this as a second game').click();
  await expect(page).not.toHaveURL(other.url());
  await other.reload();
  expect(await readLog(other)).toEqual(log);
  await button(page, 'Leave').click();
  await expect(button(page, 'Saved games (2)')).toBeVisible();
});

test('with storage blocked, a warning offers export, and the file opens elsewhere', async ({
  page,
  context,
}) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = Storage.prototype.setItem = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
  });
  await page.goto('./?game=power-failure&seats=human,human&seed=7');
  const warning = page.getByRole('alert').filter({ hasText: 'not being saved' });
  await expect(warning).toBeVisible();
  await button(page, /^I am /).click();
  await takeCard(page);
  await expect(actionsLeft(page)).toHaveAccessibleName('2 actions left');
  const file = await downloadedBy(button(warning, 'Export'));

  await button(page, 'Restart').click();
  await expect(page.getByRole('dialog')).toContainText('could not be saved');
  await button(page, 'Play on').click();
  await button(page, 'Leave').click();
  await expect(button(page.getByRole('dialog'), 'Export')).toBeVisible();
  await button(page.getByRole('dialog'), 'Leave').click();
  await expect(button(page, 'Saved games')).toBeVisible();
  await page.goBack();
  await button(page, /^I am /).click();
  await expect(actionsLeft(page)).toHaveAccessibleName('2 actions left');

  const elsewhere = await context.newPage();
  await elsewhere.goto('./');
  await button(elsewhere, 'Saved games').click();
  await importGame(elsewhere, file.subarray(0, 500));
  await expect(elsewhere.getByRole('alert')).toContainText(/ours\.json was not imported.*line/s);
  await importGame(elsewhere, file);
  await button(elsewhere, /^I am /).click();
  await expect(actionsLeft(elsewhere)).toHaveAccessibleName('2 actions left');
});

test('a damaged save can be exported as it is, and deleted', async ({ page }) => {
  const save = { ...saveOf(stagedGame(SOLO, atFirstAction)), version: 'torn' };
  await storeEntry(page, 'torn', { save });
  await page.goto('./');
  await button(page, 'Saved games').click();
  await expect(button(page, 'A damaged save')).toBeVisible();
  expect(JSON.parse(await downloadedBy(button(page, 'Export')))).toEqual(
    JSON.parse(JSON.stringify(save)),
  );
  await button(page, 'Delete').click();
  await button(page, 'Delete for good').click();
  await expect(page.getByText('No games are saved')).toBeVisible();
  await expect(page.getByRole('dialog').locator(':focus')).toHaveCount(1);
});

test('bots play on after their worker has crashed, stop for a hidden tab, and say both', async ({
  page,
}) => {
  await page.route(/bot-worker/, (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'this is no script' }),
  );
  await page.goto('./?game=power-failure&seats=novice,random&seed=7');
  await expect(
    page.getByRole('alert').filter({ hasText: 'background task stopped' }),
  ).toBeVisible();
  await expect(actionsLeft(page)).not.toHaveAccessibleName('3 actions left');

  await hideForAMoment(page);
  await expect(page.getByRole('dialog')).toContainText('out of sight');
  await button(page, 'Resume').click();
  await expect(page.getByRole('log', { name: 'Latest moves' })).toContainText('Round 1: Watt');
});

test('a card that is being read is put away with its hand when the screen goes off', async ({
  page,
}) => {
  const choosingCities = ({ phase, turn, hand: cards }) =>
    phase.step === 'cities' &&
    turn.actions.at(-1) === 'take' &&
    cards.length > 0 &&
    cards.length < 4;
  const { setup, store } = stagedGame(['human', 'human'], choosingCities);
  const match = createMatch(powerFailure, setup, store.getState());
  const { card } = store.getState().moves.at(-1);
  match.undo();
  const choice = page.locator('[data-choice]');
  await openGame(page, match);
  await button(page, /^I am /).click();
  await play(page, supply(page).locator(`[data-place="${PLACES.card(card)}"]`));
  await expect(choice).toHaveAttribute('data-choice', 'claim');
  await tap(hand(page).getByRole('button').first());
  await expect(choice).toHaveAttribute('data-choice', 'hand');
  await hideForAMoment(page);
  await expect(choice).toHaveCount(0);
  await button(page, /^I am /).click();
  await expect(choice).toHaveAttribute('data-choice', 'claim');
});

test('the final score keeps its buttons in sight on a low screen', async ({ page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await openGame(
    page,
    stagedGame(SOLO, ({ phase }) => phase.step === 'over'),
  );
  await expect(button(page, 'Rematch')).toBeInViewport({ ratio: 1 });
});
