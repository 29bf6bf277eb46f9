// Challenges that are games against a bot, each with a twist. Their few cities keep them short.

import { COAL, GAS, GAS_FUEL, NUCLEAR, SOLAR, URANIUM, WIND } from './card-names';
import type { Challenge } from './challenge';

// prettier-ignore
const POWER_FAILURE_CITIES = [
  'Thistle End', 'Lantern Bay', 'Port Meridian', 'Pippin Cross', 'Railhead Junction',
  'Anvil Heights', 'Copper Gulch', 'Sevenbridges',
];

// prettier-ignore
const POWER_ON_CITIES = [
  'Firefly Hollow', 'Sky Lantern Falls', 'Night Market', 'Oyster Wharf', 'Temple Square',
  'Container Harbour', 'Sulphur Springs', 'Mirror Lake',
];

// prettier-ignore
export const WHOLE_GAMES = {
  'no-coal': {
    game: 'power-failure',
    rivals: [{ level: 'learner', style: 'nuclear' }],
    scenario: { deal: 3, without: [COAL], cities: POWER_FAILURE_CITIES },
    goal: [['wins', 1], ['lead', 5], ['lead', 10]],
  },
  'soft-ground': {
    game: 'power-on',
    rivals: [{ level: 'learner', style: 'coal' }],
    settings: { tableSoftness: 1, sway: 0.2 },
    scenario: { deal: 1, cities: POWER_ON_CITIES },
    goal: [['wins', 1], ['topples', 0], ['lead', 10]],
  },
  'wind-farm': {
    game: 'power-failure',
    rivals: [{ level: 'regular', style: 'coal' }],
    scenario: {
      deal: 1,
      cities: POWER_FAILURE_CITIES,
      players: [{ plants: [WIND] }, { plants: [COAL] }],
    },
    goal: [['wins', 1], ['green', 6], ['green', 8]],
  },
  'coal-baron': {
    game: 'power-on',
    rivals: [{ level: 'regular', style: 'green' }],
    scenario: {
      deal: 1,
      cities: POWER_ON_CITIES,
      players: [
        { plants: [COAL, COAL], hand: ['insurance', 'carbon-capture'] },
        { plants: [NUCLEAR, WIND] },
      ],
    },
    goal: [['wins', 1], ['lead', 5], ['lead', 10]],
  },
  smog: {
    game: 'power-failure',
    rivals: [{ level: 'regular', style: 'traps' }],
    scenario: { deal: 2, cities: POWER_FAILURE_CITIES, terms: { openingBlocks: [1, 1] } },
    goal: [['wins', 1], ['lead', 5], ['topples', 0]],
  },
  'sudden-death': {
    game: 'power-on',
    rivals: [{ level: 'casual' }],
    scenario: { deal: 2, cities: POWER_ON_CITIES, terms: { suddenDeath: true } },
    goal: [['lead', 4], ['stars', 8], ['stars', 12]],
  },
  'head-start': {
    game: 'power-failure',
    rivals: [{ level: 'regular', style: 'events' }],
    scenario: {
      deal: 1,
      cities: [
        'Thistle End', 'Millwhistle', 'Neon Sands', 'Pippin Cross', 'Snowcap Springs',
        'Grand Aurora', 'Copper Gulch', 'Anvil Heights',
      ],
      players: [{}, { cities: ['Railhead Junction', 'Lantern Bay', 'Old Quillford'] }],
    },
    goal: [['wins', 1], ['lead', 5], ['lead', 12]],
  },
  'photo-finish': {
    game: 'power-on',
    rivals: [{ level: 'regular' }],
    scenario: {
      deal: 4,
      cities: ['Firefly Hollow', 'Salt Pan Bay', 'Silicon Fields', 'Night Market'],
      players: [
        { plants: [NUCLEAR, COAL, SOLAR], hand: [URANIUM, GAS_FUEL], cities: ['Temple Square'] },
        { plants: [GAS], hand: [], cities: ['Container Harbour', 'Sulphur Springs'] },
      ],
    },
    goal: [['wins', 1], ['lead', 4], ['lead', 8]],
  },
} satisfies Record<string, Challenge>;
