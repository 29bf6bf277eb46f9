import type { Deck } from '../vocabulary';

/** Copper thieves. They are weak alone, and fight with what they take from hands, heaps and slots. */
export const MAGPIES = {
  pickpocket: { copies: 2, type: 'agent', power: 1, onDeploy: [{ do: 'steal', from: 'chosen' }] },
  runner: { copies: 4, type: 'agent', power: 2, freePlay: true },
  fence: { copies: 3, type: 'agent', power: 2, bonus: { power: 2, per: 'stolen-agent' } },
  'wire-stripper': { copies: 3, type: 'agent', power: 2, charge: 1 },
  recruiter: {
    copies: 2,
    type: 'agent',
    power: 3,
    onDeploy: [
      { do: 'seize', target: { pick: 'one', of: 'rival-agent', where: 'here', maxPower: 1 } },
    ],
  },
  'copper-queen': {
    copies: 1,
    type: 'agent',
    power: 5,
    atRoundEnd: { effects: [{ do: 'steal', from: 'chosen' }] },
  },
  'the-big-score': {
    copies: 2,
    type: 'quest',
    onDeploy: [{ do: 'salvage', type: 'agent', from: 'rival' }],
    objective: { measure: 'stolen-agents', atLeast: 2 },
    reward: [
      { do: 'score', who: 'you' },
      { do: 'influence', at: 'here' },
    ],
  },
  'feather-the-nest': {
    copies: 2,
    type: 'quest',
    onDeploy: [{ do: 'draw', count: 1 }],
    objective: { measure: 'influence-here', atLeast: 1 },
    reward: [{ do: 'score', who: 'you' }],
  },
  'slip-away': {
    copies: 2,
    type: 'power-play',
    when: 'your-agent-attacked',
    effects: [
      { do: 'retreat', target: 'defender' },
      { do: 'draw', count: 1 },
    ],
  },
  toll: {
    copies: 2,
    type: 'power-play',
    when: 'rival-deploys',
    effects: [
      { do: 'steal', from: 'actor' },
      { do: 'draw', count: 1 },
    ],
  },
  bribe: {
    copies: 1,
    type: 'power-play',
    when: 'your-turn',
    effects: [
      { do: 'seize', target: { pick: 'one', of: 'rival-agent', where: 'anywhere', maxPower: 2 } },
    ],
  },
} as const satisfies Deck;
