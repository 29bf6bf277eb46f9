// Challenges with no cards: a tower, some blocks to stack, and one fall ends it.

import type { Challenge } from './challenge';
import { playedTower, tower } from './towers';

interface Puzzle extends Pick<Challenge, 'game' | 'settings' | 'goal'> {
  readonly tower: Challenge['scenario']['tower'];
  /** How many the player has to stack. */
  readonly blocks: number;
}

export function stackingPuzzle({ tower: start, blocks, ...rest }: Puzzle): Challenge {
  const terms = { openingBlocks: [blocks], turns: 1, suddenDeath: true };
  return { ...rest, rivals: [], scenario: { noCards: true, tower: start, terms } };
}

const HEX = 'power-failure';
const CUBES = 'power-on';

// prettier-ignore
export const STACKING_PUZZLES = {
  'plumb-line': stackingPuzzle({
    game: CUBES,
    tower: tower(CUBES, [0]),
    blocks: 5,
    settings: { tableSoftness: 0.1 },
    goal: [['margin', 0.29], ['margin', 0.33], ['margin', 0.37]],
  }),
  'between-breaths': stackingPuzzle({
    game: HEX,
    tower: playedTower(HEX, 4),
    blocks: 7,
    settings: { sway: 0.6, swayPerBlock: 0.02, swayPerSecond: 0 },
    goal: [['stacked', 4], ['stacked', 6], ['stacked', 7]],
  }),
  'leaning-tower': stackingPuzzle({
    game: HEX,
    tower: tower(HEX, [0, 0, 0.25, 0.42, 0.56, 0.68]),
    blocks: 3,
    settings: { tableSoftness: 0, swayPerBlock: 0.035 },
    goal: [['stacked', 3], ['margin', 0.08], ['margin', 0.12]],
  }),
  'on-tiptoe': stackingPuzzle({
    game: HEX,
    tower: playedTower(HEX, 3),
    blocks: 7,
    goal: [['height', 6.8], ['height', 7.2], ['height', 7.6]],
  }),
  'diving-board': stackingPuzzle({
    game: CUBES,
    tower: tower(CUBES, [0, 0.05]),
    blocks: 4,
    settings: { tableSoftness: 0, swayPerBlock: 0.025 },
    goal: [['overhang', 0.35], ['overhang', 0.5], ['overhang', 0.62]],
  }),
  'jelly-table': stackingPuzzle({
    game: CUBES,
    tower: tower(CUBES, [0, 0.04, 0.1, 0.18]),
    blocks: 5,
    settings: { tableSoftness: 1, swayPerBlock: 0.04 },
    goal: [['stacked', 5], ['margin', 0.15], ['margin', 0.25]],
  }),
  'against-the-clock': stackingPuzzle({
    game: CUBES,
    tower: playedTower(CUBES, 6),
    blocks: 7,
    settings: { timeLimit: 3, swayPerSecond: 0.3 },
    goal: [['stacked', 4], ['stacked', 6], ['stacked', 7]],
  }),
  'wasp-waist': stackingPuzzle({
    game: HEX,
    tower: tower(HEX, [0, -0.15, { x: -0.3, face: 'upright' }, -0.14, -0.02, -0.05]),
    blocks: 3,
    settings: { tableSoftness: 0, swayPerBlock: 0.035 },
    goal: [['stacked', 3], ['margin', 0.14], ['margin', 0.18]],
  }),
  'after-you': {
    game: HEX,
    rivals: [{ level: 'regular' }],
    scenario: {
      noCards: true,
      tower: playedTower(HEX, 7),
      terms: { openingBlocks: [4, 2], turns: 6, suddenDeath: true },
    },
    goal: [['rivalTopples', 1], ['rounds', 2], ['rounds', 1]],
  },
} satisfies Record<string, Challenge>;
