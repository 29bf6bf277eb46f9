import type { Creature, Happening } from '../vocabulary';

export const ENCOUNTERS = {
  'feral-dogs': { type: 'creature', power: 2, at: 'fewest-agents' },
  'arc-hound': { type: 'creature', power: 3, at: 'most-agents' },
  'rogue-drone': { type: 'creature', power: 4, at: 'most-power' },
  'cinder-bear': { type: 'creature', power: 5, at: 'most-influence' },
  'cable-worm': {
    type: 'creature',
    power: 3,
    at: 'most-radiation',
    onDeploy: [{ do: 'irradiate', at: 'here' }],
  },
  'rat-king': {
    type: 'creature',
    power: 2,
    at: 'least-influence',
    atRoundEnd: { effects: [{ do: 'spawn', at: 'here' }] },
  },
  'rust-moths': {
    type: 'creature',
    power: 1,
    at: 'most-influence',
    atRoundEnd: { effects: [{ do: 'undermine', at: 'here' }] },
  },
  'pylon-spider': {
    type: 'creature',
    power: 3,
    at: 'least-influence',
    onDeploy: [{ do: 'boost', power: -1, target: { pick: 'all', of: 'agent', where: 'adjacent' } }],
  },
  'hot-wind': { type: 'event', at: 'most-agents', effects: [{ do: 'irradiate', at: 'here' }] },
  'clean-rain': { type: 'event', effects: [{ do: 'cleanse', at: 'everywhere' }] },
  'rat-swarm': { type: 'event', effects: [{ do: 'spawn', at: 'everywhere' }] },
  'relief-convoy': { type: 'event', effects: [{ do: 'score', who: 'fewest-points' }] },
  'bread-riot': { type: 'event', at: 'most-influence', effects: [{ do: 'undermine', at: 'here' }] },
  looters: { type: 'event', effects: [{ do: 'discard', who: 'most-points' }] },
  'ground-fault': {
    type: 'event',
    at: 'most-power',
    effects: [{ do: 'kill', target: { pick: 'all', of: 'agent', where: 'here', maxPower: 2 } }],
  },
  'dust-storm': {
    type: 'event',
    at: 'most-agents',
    effects: [{ do: 'retreat', target: { pick: 'all', of: 'agent', where: 'here', maxPower: 2 } }],
  },
  'cold-snap': {
    type: 'event',
    effects: [{ do: 'kill', target: { pick: 'all', of: 'creature', where: 'anywhere' } }],
  },
  'stray-current': {
    type: 'event',
    effects: [
      {
        do: 'boost',
        power: 1,
        target: { pick: 'all', of: 'agent', where: 'anywhere', maxPower: 2 },
      },
    ],
  },
} as const satisfies Record<string, Creature | Happening>;
