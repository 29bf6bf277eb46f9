import type { Ability } from './vocabulary';

export const SLOTS = 4;
export const MOST_INFLUENCE = 10;

const LOCATIONS = {
  'scrap-market': { discards: true, effects: [{ do: 'draw', count: 1 }] },
  ashfields: { effects: [{ do: 'move', target: { pick: 'one', of: 'own-agent', where: 'here' } }] },
  switchyard: {
    discards: true,
    effects: [
      { do: 'boost', power: 2, target: { pick: 'one', of: 'own-agent', where: 'anywhere' } },
    ],
  },
  'cooling-pond': { discards: true, effects: [{ do: 'irradiate', at: 'chosen' }] },
  'radio-mast': {
    discards: true,
    effects: [{ do: 'boost', power: -1, target: { pick: 'one', of: 'enemy', where: 'adjacent' } }],
  },
  'copper-yard': { discards: true, effects: [{ do: 'salvage', type: 'agent', from: 'rival' }] },
} as const satisfies Record<string, Ability>;

export type LocationId = keyof typeof LOCATIONS;

export const LOCATION_ABILITIES: Readonly<Record<LocationId, Ability>> = LOCATIONS;
