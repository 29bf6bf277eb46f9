// What sets one day's game apart. Each twist serves both tower games, on any deal.

import type { TableScenario } from '../games/carbon/goal';
import type { ShapeSettings } from '../physics/preset';
import { DECK as POWER_FAILURE_DECK } from '../rules/power-failure/deck';
import { TERMS as POWER_FAILURE_TERMS } from '../rules/power-failure/terms';
import { DECK as POWER_ON_DECK } from '../rules/power-on/deck';
import { TERMS as POWER_ON_TERMS } from '../rules/power-on/terms';
import { COAL, NUCLEAR, SOLAR, URANIUM, WIND } from './challenges/card-names';
import type { Challenge } from './challenges/challenge';
import { playedTower } from './challenges/towers';

type TowerGame = Challenge['game'];

interface Twist {
  readonly scenario?: TableScenario;
  /** Where the blocks, the table and the sway differ from the standard preset's. */
  readonly settings?: Partial<ShapeSettings>;
}

const BOXED = {
  'power-failure': { deck: POWER_FAILURE_DECK, terms: POWER_FAILURE_TERMS },
  'power-on': { deck: POWER_ON_DECK, terms: POWER_ON_TERMS },
};

/** Each is worth 3 stars. */
const HEAD_STARTS = { 'power-failure': 'Railhead Junction', 'power-on': 'Sky Lantern Falls' };

function eventsOf(game: TowerGame): string[] {
  const { actions } = BOXED[game].deck;
  return [...new Set(actions.flatMap((card) => (card.type === 'event' ? card.picture : [])))];
}

function hotWaste(game: TowerGame): Twist {
  const { plants } = BOXED[game].terms;
  return {
    scenario: { terms: { plants: { ...plants, nuclear: { ...plants.nuclear, blocks: 2 } } } },
  };
}

const bothBeginWith = (...plants: string[]): Twist => ({
  scenario: { players: [{ plants }, { plants }] },
});

/** In the order of their days. There is an odd number of them, so that each meets both games. */
export const TWISTS = {
  'no-coal': () => ({ scenario: { without: [COAL] } }),
  'soft-table': () => ({ settings: { tableSoftness: 1 } }),
  'head-start': (game) => ({ scenario: { players: [{}, { cities: [HEAD_STARTS[game]] }] } }),
  'green-start': () => bothBeginWith(SOLAR, WIND),
  smog: () => ({ scenario: { terms: { openingBlocks: [1, 1] } } }),
  'no-nuclear': () => ({ scenario: { without: [NUCLEAR, URANIUM] } }),
  'tall-tower': (game) => ({ scenario: { tower: playedTower(game, 10) } }),
  'coal-rush': () => bothBeginWith(COAL),
  'no-news': (game) => ({ scenario: { without: eventsOf(game) } }),
  'high-wind': () => ({ settings: { sway: 0.2 } }),
  'hot-waste': hotWaste,
} satisfies Record<string, (game: TowerGame) => Twist>;

export type TwistId = keyof typeof TWISTS;

export const twistOf = (id: TwistId, game: TowerGame): Twist => TWISTS[id](game);
