import { expect } from '@playwright/test';
import { isLull } from '../../../src/games/power-play/round-end-steps';
import { soloSeats } from '../../staged-games';
import { stagedPlay } from '../../ui/games/power-play/staged';
import { moveTo } from '../screens';
import { button, openGame, part, region, test } from '../table-controls';
import {
  clearOfEdges,
  gridTableFits,
  LAPTOP,
  namesAreWhole,
  on,
  pageStaysStill,
  passesAxe,
  PHONE,
  playTableFits,
  TABLET,
  UPRIGHT_TABLET,
  withDoubledText,
} from './checks';
import { attackAmong, fullBoard, lateGrid, onTurn, withSpark } from './staged-tables';
import { BOARD_TABS, sweep } from './sweep';

test.use({ hasTouch: true });

const BETWEEN_EDGES = [clearOfEdges, pageStaysStill];
const AXE = on([TABLET], passesAxe);

test('Reactor 99 for two and for six', async ({ page }) => {
  await openGame(page, withSpark(2));
  await sweep(page, 'two', withDoubledText());
  await openGame(page, withSpark(6));
  await sweep(page, 'six', [...withDoubledText(), ...BETWEEN_EDGES]);
});

for (const [phase, ...more] of [['bidding'], ['buying'], ['building', ...BETWEEN_EDGES]]) {
  test(`Power Grid for six, late in the game, while ${phase}`, async ({ page }) => {
    await openGame(page, lateGrid(phase));
    const checks = [gridTableFits, AXE, ...more];
    // Each phase opens on its own board. One of them is enough for a look at the others.
    if (phase !== 'building') return sweep(page, phase, [...checks, ...withDoubledText()]);
    await sweep(page, phase, checks);
    await sweep(page, phase, withDoubledText(), BOARD_TABS);
  });
}

test('Power Play with a full board, an attack and a rival’s page', async ({ page }) => {
  const match = fullBoard();
  await openGame(page, match);
  await sweep(page, 'board', [...withDoubledText(), ...BETWEEN_EDGES], BOARD_TABS);

  await moveTo(page, LAPTOP);
  const { card, onto } = attackAmong(match.view(0), match.rules.moves(match.view(0)));
  for (const id of [card, onto]) await page.locator(`[data-place="card ${id}"]`).tap();
  await sweep(page, 'attack', [playTableFits, AXE]);

  await part(page, 'seat-1').tap();
  const heap = match.view(0).players[1].scrapheap;
  await expect(region(page, 'Scrapheap').getByRole('listitem')).toHaveCount(heap.length);
  await sweep(page, 'rival', [AXE]);
});

test('Power Play on a tablet, with a full hand and a tie of three', async ({ page }) => {
  const isTie = ({ influence }) =>
    influence.some((held) => held > 0 && influence.filter((one) => one === held).length > 2);
  const crowded = (view) => onTurn(view) && view.hand.length >= 6 && view.locations.some(isTie);
  await openGame(page, stagedPlay(soloSeats(4), crowded));
  await sweep(page, 'tie', [namesAreWhole, on(namesAreWhole.screens, playTableFits)]);
});

test('Power Play with a response at a shared screen', async ({ page }) => {
  const responding = ({ stack, question }) => stack.length === 1 && !question;
  await openGame(page, stagedPlay(['human', 'human'], responding));
  await button(page, /^I am /).tap();
  // On a narrow screen, the account of what is being answered scrolls.
  await sweep(page, 'response', [
    on([TABLET], playTableFits),
    on([UPRIGHT_TABLET, PHONE], namesAreWhole),
  ]);
});

test('Power Play at the end of a round', async ({ page }) => {
  // The page would go on from a lull by itself, in the middle of the sweep.
  const scoring = ({ viewer, round, phase, stack }, _moves, match) =>
    viewer === 0 &&
    round > 2 &&
    phase.next === 'influence' &&
    stack.length === 0 &&
    !isLull(match.log(0));
  await openGame(page, stagedPlay(soloSeats(3), scoring));
  await sweep(page, 'scoring', withDoubledText(), BOARD_TABS);
});
