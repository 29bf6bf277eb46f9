import type { Deck } from '../vocabulary';

/** Crews who mean to bring the grid back. They score by quests, and run them again. */
export const LINEMEN = {
  apprentice: { copies: 3, type: 'agent', power: 1, freePlay: true },
  'pole-climber': { copies: 3, type: 'agent', power: 3, bonus: { power: 1, per: 'own-quest' } },
  surveyor: { copies: 2, type: 'agent', power: 2, onDeploy: [{ do: 'draw', count: 1 }] },
  'wash-crew': { copies: 2, type: 'agent', power: 3, onDeploy: [{ do: 'cleanse', at: 'here' }] },
  foreman: { copies: 2, type: 'agent', power: 3, bonus: { power: 1, per: 'ally' } },
  'bucket-truck': { copies: 2, type: 'agent', power: 5 },
  'string-the-line': {
    copies: 2,
    type: 'quest',
    onDeploy: [{ do: 'draw', count: 1 }],
    objective: { measure: 'locations-led', atLeast: 3 },
    reward: [{ do: 'score', who: 'you' }],
  },
  'relight-the-block': {
    copies: 2,
    type: 'quest',
    onDeploy: [
      { do: 'cleanse', at: 'here' },
      { do: 'draw', count: 1 },
    ],
    objective: { measure: 'agents-here', atLeast: 2 },
    reward: [{ do: 'influence', at: 'here' }],
  },
  'restart-the-turbine': {
    copies: 2,
    type: 'quest',
    onDeploy: [{ do: 'boost', power: 1, target: { pick: 'all', of: 'own-agent', where: 'here' } }],
    objective: { measure: 'power-here', atLeast: 8 },
    reward: [{ do: 'score', who: 'you' }],
  },
  'hard-hats': {
    copies: 2,
    type: 'power-play',
    when: 'your-agent-attacked',
    effects: [{ do: 'boost', power: 2, target: 'defender' }],
  },
  lockout: { copies: 1, type: 'power-play', when: 'rival-power-play', effects: [{ do: 'cancel' }] },
  overtime: {
    copies: 1,
    type: 'power-play',
    when: 'your-turn',
    effects: [{ do: 'draw', count: 2 }],
  },
} as const satisfies Deck;
