import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { countPlants } from '../../src/rules/carbon/cards';
import { atFirstAction, stagedGame } from '../staged-games';
import { finger, nextStep, playerWith } from './player';
import { dismissCollapse } from './stacking-controls';
import {
  button,
  expected,
  hand,
  mat,
  openGame,
  panel,
  part,
  readLog,
  region,
  test,
} from './table-controls';

test.use({ hasTouch: true, viewport: { width: 1180, height: 820 } });

const holds = ({ hand: cards }, kind) => cards.some(({ picture }) => picture === kind);

test('a taxed person discards behind the curtain of their own turn, also after a reload', async ({
  page,
}) => {
  const mayTax = ({ viewer, phase, turn, players, ...view }) =>
    viewer === 0 &&
    view.cityDeckSize > 0 &&
    turn.number - view.lastProgress < 6 &&
    phase.step === 'action' &&
    turn.actions.length === 2 &&
    holds(view, 'windfall-tax') &&
    players[1].cityCount > players[0].cityCount &&
    players[1].handSize > 3 &&
    players[1].owedDiscards === 0;
  await openGame(page, stagedGame(['human', 'human'], mayTax));
  const thumb = await finger(page);
  const take = playerWith(page, thumb);
  await take('curtain');
  await thumb.press(button(hand(page), /^Windfall Tax/).first());
  await expect(panel(page)).toContainText('Bartholomew Must discard 3 cards');
  await thumb.press(part(page, 'confirm'));
  if ((await nextStep(page)) === 'cities') await take('cities');

  const curtain = region(page, 'Pass to Bartholomew');
  await expect(curtain).toContainText('Ada taxed Bartholomew: 3 cards to discard next turn.');
  await take('curtain');
  await expect(expected(page)).toContainText('You owe 3 cards in tax');
  await take('discard');
  await expect(expected(page)).toContainText('You owe 2 cards in tax');
  await page.reload();
  await take('curtain');
  await take('discard');
  await expect(expected(page)).toContainText('You owe 1 card in tax');
  await take('discard');
  await expect(expected(page)).toContainText('Bartholomew’s turn: take a card');
});

test('an insured turn says so, shows its gas bonus, and its collapse costs no turn', async ({
  page,
}) => {
  const mayDare = (view) =>
    atFirstAction(view) &&
    view.towerHeight > 0 &&
    holds(view, 'insurance') &&
    holds(view, 'combined-cycle') &&
    view.hand.length > 3 &&
    countPlants(view.players[0].plants, 'gas') === 1;
  await openGame(page, stagedGame(['human', 'human'], mayDare, { game: 'power-on' }));
  const thumb = await finger(page);
  await playerWith(page, thumb)('curtain');
  for (const name of [/^Insurance/, /^Combined Cycle/]) {
    await thumb.press(button(hand(page), name).first());
    await thumb.press(part(page, 'confirm'));
    await expect(panel(page)).toHaveCount(0);
  }
  await expect(part(page, 'energy')).toContainText('InsuredGas +3');
  await thumb.press(button(mat(page), '1 gas plant'));
  await expect(part(page, 'risk')).toContainText('risk of a collapse, insured');
  await expect(panel(page).getByRole('img', { name: '6 more energy.' })).toBeVisible();
  await thumb.press(part(page, 'confirm'));
  expect(await thumb.stack('edge')).toBe('collapsed');
  await expect(expected(page)).toHaveText('A collapse!');
  await page.reload();
  await dismissCollapse(page);
  const log = await readLog(page);
  const fall = log.findLastIndex((line) => line.includes('brought the tower down'));
  expect(log[fall]).toMatch(/^Ada brought the tower down at \d+ cubes\.$/);
  expect(log[fall + 1]).toBe('Ada claimed on the insurance, and kept the next turn.');
  await expect(page.getByRole('img', { name: 'Misses a turn' })).toHaveCount(0);
});

test('a composed event is previewed and played, and the rules list its deck', async ({ page }) => {
  const deck = JSON.parse(readFileSync('tests/fixtures/deck-v2.json', 'utf8'));
  const mayRaid = (view) =>
    atFirstAction(view) &&
    holds(view, 'emissions-audit') &&
    view.players[1].cityCount > view.players[0].cityCount &&
    view.players[1].handSize > 0;
  const table = { choices: { deck } };
  await openGame(page, stagedGame(['human', 'regular'], mayRaid, { game: 'power-on', table }));
  const thumb = await finger(page);
  await thumb.press(button(hand(page), /^Dawn Raid by the Regulator/).first());
  await expect(panel(page)).toContainText(/Must discard 1 card · Must stack \d+ cubes/);
  await thumb.press(part(page, 'confirm'));
  await expect(panel(page)).toHaveCount(0);
  expect((await readLog(page)).slice(-4, -2)).toEqual([
    'Ada played Dawn Raid by the Regulator.',
    'Ada taxed Bartholomew: 1 card to discard next turn.',
  ]);
  await page.keyboard.press('?');
  const rules = page.getByRole('dialog');
  await rules.getByText('Cards', { exact: true }).click();
  await expect(rules).toContainText('Gold Rush Gain 2 energy this turn. You draw 1 card now.');
});
