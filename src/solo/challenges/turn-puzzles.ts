// Challenges of one turn: the last of a game, in which a rival leads by one star less than the
// bronze medal asks for. So the expert, who plays to win, gives hints that lead to the medals.

import type { Holdings, Scenario } from '../../rules/carbon/scenario';
import { COAL, GAS, GAS_FUEL, HYDRO, NUCLEAR, SOLAR, URANIUM, WIND } from './card-names';
import type { Challenge } from './challenge';
import { shakyTower } from './towers';

interface Puzzle
  extends Pick<Holdings, 'hand' | 'plants'>, Pick<Scenario, 'cities' | 'supply' | 'weather'> {
  readonly game: Challenge['game'];
  readonly rival: Holdings;
  /** In blocks. */
  readonly height: number;
  /** For bronze. */
  readonly stars: number;
  /** The most that may be stacked for silver, and for gold. */
  readonly blocks: readonly [number, number];
}

function turnPuzzle(puzzle: Puzzle): Challenge {
  const { game, hand, plants, rival, height, stars, blocks, ...table } = puzzle;
  return {
    game,
    rivals: [{ level: 'regular' }],
    scenario: {
      ...table,
      deal: 1,
      tower: shakyTower(game, height),
      players: [{ hand, plants }, rival],
      terms: { turns: 1, suddenDeath: true },
    },
    // prettier-ignore
    goal: [['stars', stars], ['blocks', blocks[0]], ['blocks', blocks[1]]],
  };
}

export const TURN_PUZZLES = {
  'fair-wind': turnPuzzle({
    game: 'power-on',
    cities: ['Sky Lantern Falls', 'Silicon Fields', 'Bamboo Spire'],
    plants: [COAL, GAS, WIND],
    hand: [SOLAR, WIND, GAS_FUEL],
    supply: [COAL, GAS, NUCLEAR, GAS_FUEL, URANIUM, URANIUM],
    weather: 2,
    rival: { plants: [COAL], cities: ['Oyster Wharf'] },
    height: 7,
    stars: 3,
    blocks: [4, 2],
  }),
  'split-the-atom': turnPuzzle({
    game: 'power-failure',
    cities: ['Thistle End', 'Sevenbridges', 'Grand Aurora'],
    plants: [COAL, GAS, NUCLEAR, NUCLEAR],
    hand: [URANIUM, URANIUM, GAS_FUEL, SOLAR],
    supply: [COAL, GAS, WIND, GAS_FUEL, URANIUM, NUCLEAR],
    weather: 0,
    rival: { plants: [GAS], cities: ['Railhead Junction'] },
    height: 10,
    stars: 4,
    blocks: [3, 0],
  }),
  'short-cut': turnPuzzle({
    game: 'power-failure',
    cities: ['Pippin Cross', 'Railhead Junction', 'Crownspire'],
    plants: [GAS, NUCLEAR, WIND],
    hand: ['fast-track', URANIUM, URANIUM, GAS_FUEL],
    supply: [COAL, HYDRO, GAS, GAS_FUEL, SOLAR, NUCLEAR],
    weather: 2,
    rival: { plants: [COAL], cities: ['Copper Gulch'] },
    height: 12,
    stars: 3,
    blocks: [1, 0],
  }),
  'clean-chimney': turnPuzzle({
    game: 'power-failure',
    cities: ['Lantern Bay', 'Anvil Heights', 'Millwhistle'],
    plants: [COAL, COAL, GAS, GAS, NUCLEAR, WIND],
    hand: [URANIUM, URANIUM, GAS_FUEL, GAS_FUEL],
    supply: [GAS, COAL, GAS_FUEL, 'carbon-capture', URANIUM, GAS],
    weather: 2,
    rival: { plants: [COAL, HYDRO], cities: ['Port Meridian'] },
    height: 9,
    stars: 6,
    blocks: [4, 2],
  }),
  'twice-round': turnPuzzle({
    game: 'power-on',
    cities: ['Tea Terrace', 'Night Market', 'Bamboo Spire'],
    plants: [COAL, GAS, NUCLEAR],
    hand: ['combined-cycle', GAS_FUEL, URANIUM, URANIUM, SOLAR],
    supply: [COAL, GAS, NUCLEAR, URANIUM, GAS_FUEL, WIND],
    weather: 0,
    rival: { plants: [NUCLEAR], cities: ['Temple Square'] },
    height: 7,
    stars: 5,
    blocks: [4, 2],
  }),
  'borrowed-light': turnPuzzle({
    game: 'power-failure',
    cities: ['Thistle End', 'Sevenbridges', 'Grand Aurora'],
    plants: [COAL, GAS, NUCLEAR, HYDRO],
    hand: [URANIUM, GAS_FUEL, WIND],
    supply: [COAL, 'power-purchase', GAS, GAS_FUEL, URANIUM, SOLAR],
    weather: 0,
    rival: { plants: [COAL, GAS, SOLAR, HYDRO], cities: ['Railhead Junction'] },
    height: 11,
    stars: 4,
    blocks: [2, 0],
  }),
  'small-print': turnPuzzle({
    game: 'power-on',
    cities: ['Oyster Wharf', 'Night Market', 'Tea Terrace'],
    plants: [COAL, GAS, NUCLEAR, WIND],
    hand: ['saving-rewards', URANIUM, SOLAR],
    supply: [COAL, GAS_FUEL, GAS, URANIUM, HYDRO, NUCLEAR],
    weather: 2,
    rival: { plants: [COAL, GAS], cities: ['Temple Square'] },
    height: 10,
    stars: 5,
    blocks: [4, 0],
  }),
  'loose-change': turnPuzzle({
    game: 'power-on',
    cities: ['Firefly Hollow', 'Night Market', 'Silicon Fields'],
    plants: [COAL, GAS, GAS, NUCLEAR, NUCLEAR],
    hand: [URANIUM, URANIUM, 'summit'],
    supply: [COAL, GAS_FUEL, GAS, GAS_FUEL, SOLAR, WIND],
    weather: 0,
    rival: { plants: [COAL, HYDRO], cities: ['Temple Square'] },
    height: 9,
    stars: 5,
    blocks: [4, 0],
  }),
  'twin-towns': turnPuzzle({
    game: 'power-on',
    cities: ['Sky Lantern Falls', 'Cloud Railway', 'Night Market'],
    plants: [COAL, GAS, GAS, NUCLEAR, NUCLEAR],
    hand: [NUCLEAR, URANIUM, URANIUM, URANIUM, URANIUM, GAS_FUEL, GAS_FUEL],
    supply: [COAL, GAS, URANIUM, GAS_FUEL, SOLAR, 'insurance'],
    weather: 0,
    rival: { plants: [COAL, WIND], cities: ['Temple Square', 'Tea Terrace'] },
    height: 9,
    stars: 6,
    blocks: [4, 0],
  }),
  'hands-full': turnPuzzle({
    game: 'power-failure',
    cities: ['Millwhistle', 'Sevenbridges', 'Neon Sands'],
    plants: [NUCLEAR, NUCLEAR, HYDRO],
    hand: [URANIUM, URANIUM, URANIUM, URANIUM, GAS_FUEL, GAS_FUEL, GAS_FUEL, SOLAR, WIND],
    supply: [GAS_FUEL, GAS, SOLAR, URANIUM, HYDRO, GAS_FUEL],
    weather: 0,
    rival: { plants: [COAL, GAS], cities: ['Railhead Junction'] },
    height: 13,
    stars: 4,
    blocks: [1, 0],
  }),
  'one-short': turnPuzzle({
    game: 'power-failure',
    cities: ['Old Quillford', 'Crownspire', 'Grand Aurora'],
    plants: [COAL, COAL, GAS, GAS, NUCLEAR, HYDRO],
    hand: ['combined-cycle', 'carbon-capture', GAS_FUEL, GAS_FUEL, URANIUM, URANIUM],
    supply: [COAL, GAS, SOLAR, GAS_FUEL, URANIUM, NUCLEAR],
    weather: 0,
    rival: { plants: [COAL, GAS, WIND], cities: ['Neon Sands', 'Railhead Junction'] },
    height: 9,
    stars: 12,
    blocks: [4, 2],
  }),
};
