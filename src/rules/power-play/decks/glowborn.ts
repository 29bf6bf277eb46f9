import type { Deck } from '../vocabulary';

/** Those who stayed by the reactor. They are strong, and poison the ground for everyone else. */
export const GLOWBORN = {
  'ash-walker': { copies: 4, type: 'agent', power: 3 },
  'rod-bearer': { copies: 3, type: 'agent', power: 2, onDeploy: [{ do: 'irradiate', at: 'here' }] },
  basker: { copies: 3, type: 'agent', power: 2, bonus: { power: 1, per: 'radiation' } },
  'wall-breaker': { copies: 3, type: 'agent', power: 3, charge: 2 },
  'slag-giant': { copies: 2, type: 'agent', power: 5, onDeploy: [{ do: 'discard', who: 'you' }] },
  'core-mother': {
    copies: 1,
    type: 'agent',
    power: 4,
    atRoundEnd: {
      when: { measure: 'radiation-here', atLeast: 2 },
      effects: [{ do: 'influence', at: 'here' }],
    },
  },
  'seed-the-ground': {
    copies: 2,
    type: 'quest',
    onDeploy: [{ do: 'irradiate', at: 'here' }],
    objective: { measure: 'radiation-here', atLeast: 2 },
    reward: [{ do: 'influence', at: 'here' }],
  },
  'show-of-force': {
    copies: 1,
    type: 'quest',
    onDeploy: [{ do: 'draw', count: 1 }],
    objective: { measure: 'kills-this-round', atLeast: 2 },
    reward: [{ do: 'score', who: 'you' }],
  },
  'vent-the-core': {
    copies: 1,
    type: 'power-play',
    when: 'your-turn',
    effects: [
      { do: 'irradiate', at: 'chosen' },
      { do: 'draw', count: 1 },
    ],
  },
  'hot-blood': {
    copies: 2,
    type: 'power-play',
    when: 'your-agent-attacked',
    effects: [
      { do: 'irradiate', at: 'here' },
      { do: 'draw', count: 1 },
    ],
  },
  rampage: {
    copies: 2,
    type: 'power-play',
    when: 'your-turn',
    effects: [
      { do: 'boost', power: 2, target: { pick: 'one', of: 'own-agent', where: 'anywhere' } },
      { do: 'draw', count: 1 },
    ],
  },
} as const satisfies Deck;
