import type { Deck } from '../vocabulary';

/** Radio pirates. They spoil plans, and use their Power Plays again. */
export const JAMMERS = {
  listener: { copies: 3, type: 'agent', power: 2, onDeploy: [{ do: 'draw', count: 1 }] },
  heckler: { copies: 2, type: 'agent', power: 2, onDeploy: [{ do: 'discard', who: 'rivals' }] },
  'mast-guard': { copies: 3, type: 'agent', power: 5 },
  'siren-van': {
    copies: 1,
    type: 'agent',
    power: 4,
    onDeploy: [{ do: 'retreat', target: { pick: 'one', of: 'rival-agent', where: 'here' } }],
  },
  saboteur: {
    copies: 2,
    type: 'agent',
    power: 3,
    onDeploy: [{ do: 'kill', target: { pick: 'one', of: 'rival-quest', where: 'here' } }],
  },
  'night-voice': {
    copies: 2,
    type: 'agent',
    power: 3,
    atRoundEnd: {
      when: { measure: 'lead-here', atLeast: 1 },
      effects: [{ do: 'undermine', at: 'here' }],
    },
  },
  'own-the-airwaves': {
    copies: 2,
    type: 'quest',
    onDeploy: [{ do: 'draw', count: 1 }],
    objective: { measure: 'power-plays-scrapped', atLeast: 4 },
    reward: [{ do: 'score', who: 'you' }],
  },
  'dead-air': {
    copies: 1,
    type: 'quest',
    onDeploy: [{ do: 'salvage', type: 'power-play', from: 'own' }],
    objective: { measure: 'lead-here', atLeast: 3 },
    reward: [{ do: 'score', who: 'you' }],
  },
  jam: {
    copies: 2,
    type: 'power-play',
    when: 'rival-power-play',
    effects: [{ do: 'cancel' }, { do: 'draw', count: 1 }],
  },
  'false-orders': {
    copies: 2,
    type: 'power-play',
    when: 'rival-deploys',
    effects: [{ do: 'cancel' }, { do: 'draw', count: 1 }],
  },
  feedback: {
    copies: 2,
    type: 'power-play',
    when: 'your-turn',
    effects: [{ do: 'kill', target: { pick: 'one', of: 'enemy', where: 'anywhere', maxPower: 2 } }],
  },
  'decoy-signal': {
    copies: 2,
    type: 'power-play',
    when: 'your-turn',
    effects: [{ do: 'move', target: { pick: 'one', of: 'enemy', where: 'anywhere' } }],
  },
} as const satisfies Deck;
