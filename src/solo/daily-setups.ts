// What each day holds. All of it follows from the date, so it is the same on every device.

import type { DailyNote } from '../games/carbon/entry';
import { RIVALS } from '../games/carbon/rivals';
import { CATALOGUE } from '../games/catalogue';
import { seatFor } from '../match/seat';
import type { MatchSetup, SeatSetup } from '../match/setup';
import { PRESETS } from '../physics/presets';
import { createRandom, deriveSeed, nextFraction } from '../rules/core/random';
import { setupOf, type Challenge } from './challenges/challenge';
import { stackingPuzzle } from './challenges/stacking-puzzles';
import { tower } from './challenges/towers';
import { numberOf, type Daily } from './daily';
import { twistOf, TWISTS, type TwistId } from './daily-twists';

/** Not the whole catalogue: a new game on the shelf must not change a day. */
const GAMES: readonly Challenge['game'][] = ['power-failure', 'power-on'];

const STYLES = Object.keys(RIVALS);

const TOWER_BLOCKS = 8;
/** From these, the regular bot seldom stacks them all. Hexagons lie lower than cubes. */
const STARTING_HEIGHTS = { 'power-failure': 10, 'power-on': 8 };
/** How far each starting block may step aside, in widths, and how far it may turn. */
const WIDEST_STEP = 0.12;
const WIDEST_TWIST_DEGREES = 15;
/** Each block also comes a little way back to the middle, or some days' towers would barely stand. */
const KEPT_LEAN = 0.8;

const inTurn = <Item>(items: readonly Item[], turn: number) => items[turn % items.length]!;

function gameSetup(number: number, player: SeatSetup, note: DailyNote): MatchSetup {
  const game = inTurn(GAMES, number);
  const twist = inTurn(Object.keys(TWISTS) as TwistId[], number);
  const { scenario, settings } = twistOf(twist, game);
  // The extra step after each round of the rivals lets every one of them meet both games.
  const style = inTurn(STYLES, number + Math.floor(number / STYLES.length));
  const { standard } = PRESETS;
  const shape = CATALOGUE[game].shape!;
  return {
    game,
    seats: [player, { ...seatFor('regular'), style }],
    preset: settings
      ? { ...standard, name: twist, [shape]: { ...standard[shape], ...settings } }
      : standard,
    choices: { daily: { twist, ...note }, ...(scenario && { scenario }) },
    seed: deriveSeed(number),
  };
}

/** It is made of the blocks that the day's game does not use. */
function towerSetup(number: number, player: SeatSetup, note: DailyNote): MatchSetup {
  const game = inTurn(GAMES, number + 1);
  const seed = deriveSeed(number, 1);
  const random = createRandom(seed);
  const within = (widest: number) => widest * (2 * nextFraction(random) - 1);
  let x = 0;
  const start = Array.from({ length: STARTING_HEIGHTS[game] }, () => {
    x = KEPT_LEAN * x + within(WIDEST_STEP);
    return { x, yaw: within(WIDEST_TWIST_DEGREES) };
  });
  const puzzle = stackingPuzzle({
    game,
    tower: tower(game, start),
    blocks: TOWER_BLOCKS,
    goal: [
      ['stacked', TOWER_BLOCKS - 4],
      ['stacked', TOWER_BLOCKS - 2],
      ['stacked', TOWER_BLOCKS],
    ],
  });
  const setup = setupOf(puzzle, player, seed);
  return { ...setup, choices: { ...setup.choices, daily: note } };
}

/** The seed gives the deal, the first player and the hand's sway. A `late` one is begun after its day. */
export function dailySetup({ kind, day }: Daily, player = seatFor('human'), late = false) {
  const setUp = kind === 'game' ? gameSetup : towerSetup;
  return setUp(numberOf(day), player, late ? { late } : {});
}
