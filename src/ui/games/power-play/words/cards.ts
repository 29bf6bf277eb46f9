import { counted } from '../../../../language/grammar';
import { translated } from '../../../../language/translated';
import type { Faction, FactionId } from '../../../../rules/power-play/factions';
import type { Origin } from '../../../../rules/power-play/state';
import type {
  Agent,
  Condition,
  Design,
  Effect,
  Lure,
  Measure,
  Place,
  Reach,
  Stipulation,
  Target,
} from '../../../../rules/power-play/vocabulary';
import { playCards as chinese } from './cards.zh-TW';

const NAMES: Readonly<Record<Origin['source'], string>> = {
  linemen: 'Linemen',
  glowborn: 'Glowborn',
  jammers: 'Jammers',
  magpies: 'Magpies',
  'scrap-market': 'Scrap Market',
  ashfields: 'Ashfields',
  switchyard: 'Switchyard',
  'cooling-pond': 'Cooling Pond',
  'radio-mast': 'Radio Mast',
  'copper-yard': 'Copper Yard',
  apprentice: 'Apprentice',
  'pole-climber': 'Pole Climber',
  surveyor: 'Surveyor',
  'wash-crew': 'Wash Crew',
  foreman: 'Foreman',
  'bucket-truck': 'Bucket Truck',
  'string-the-line': 'String the Line',
  'relight-the-block': 'Relight the Block',
  'restart-the-turbine': 'Restart the Turbine',
  'hard-hats': 'Hard Hats',
  lockout: 'Lockout',
  overtime: 'Overtime',
  'ash-walker': 'Ash Walker',
  'rod-bearer': 'Rod Bearer',
  basker: 'Basker',
  'wall-breaker': 'Wall Breaker',
  'slag-giant': 'Slag Giant',
  'core-mother': 'Core Mother',
  'seed-the-ground': 'Seed the Ground',
  'show-of-force': 'Show of Force',
  'vent-the-core': 'Vent the Core',
  'hot-blood': 'Hot Blood',
  rampage: 'Rampage',
  listener: 'Listener',
  heckler: 'Heckler',
  'mast-guard': 'Mast Guard',
  'siren-van': 'Siren Van',
  saboteur: 'Saboteur',
  'night-voice': 'Night Voice',
  'own-the-airwaves': 'Own the Airwaves',
  'dead-air': 'Dead Air',
  jam: 'Jam',
  'false-orders': 'False Orders',
  feedback: 'Feedback',
  'decoy-signal': 'Decoy Signal',
  pickpocket: 'Pickpocket',
  runner: 'Runner',
  fence: 'Fence',
  'wire-stripper': 'Wire Stripper',
  recruiter: 'Recruiter',
  'copper-queen': 'Copper Queen',
  'the-big-score': 'The Big Score',
  'feather-the-nest': 'Feather the Nest',
  'slip-away': 'Slip Away',
  toll: 'Toll',
  bribe: 'Bribe',
  'feral-dogs': 'Feral Dogs',
  'arc-hound': 'Arc Hound',
  'rogue-drone': 'Rogue Drone',
  'cinder-bear': 'Cinder Bear',
  'cable-worm': 'Cable Worm',
  'rat-king': 'Rat King',
  'rust-moths': 'Rust Moths',
  'pylon-spider': 'Pylon Spider',
  'hot-wind': 'Hot Wind',
  'clean-rain': 'Clean Rain',
  'rat-swarm': 'Rat Swarm',
  'relief-convoy': 'Relief Convoy',
  'bread-riot': 'Bread Riot',
  looters: 'Looters',
  'ground-fault': 'Ground Fault',
  'dust-storm': 'Dust Storm',
  'cold-snap': 'Cold Snap',
  'stray-current': 'Stray Current',
  rat: 'Rat',
};

const TYPES: Readonly<Record<Design['type'], string>> = {
  agent: 'Agent',
  quest: 'Quest',
  'power-play': 'Power Play',
  creature: 'Creature',
  token: 'Creature token',
  event: 'Event',
};

const FACTIONS: Readonly<Record<FactionId, { readonly style: string }>> = {
  linemen: {
    style: 'Crews who mean to bring the grid back. They score by quests, and run them again.',
  },
  glowborn: {
    style:
      'Those who stayed by the reactor. They hit hard, and poison the ground for everyone else.',
  },
  jammers: { style: 'Radio pirates. They spoil plans with Power Plays, and then play them again.' },
  magpies: {
    style: 'Copper thieves. Weak alone, they fight with whatever they can take from you.',
  },
};

const PIECES: Readonly<Record<Reach['of'], Record<Reach['pick'], string>>> = {
  'own-agent': { one: 'one of your agents', all: 'each of your agents' },
  'rival-agent': { one: 'a rival agent', all: 'each rival agent' },
  agent: { one: 'an agent', all: 'each agent' },
  creature: { one: 'a creature', all: 'each creature' },
  enemy: { one: 'an enemy', all: 'each enemy' },
  'rival-quest': { one: 'a rival quest', all: 'each rival quest' },
};

const RANGES: Readonly<Record<Reach['where'], string>> = {
  here: ' here',
  adjacent: ' at an adjacent location',
  anywhere: '',
};

const PLACES: Readonly<Record<Place, string>> = {
  here: 'here',
  chosen: 'at any one location',
  everywhere: 'at every location',
};

const SALVAGE = { agent: 'an agent', quest: 'a quest', 'power-play': 'a Power Play' };

const DISCARDS = {
  you: 'discard a card',
  rivals: 'each rival discards a card at random',
  'most-points': 'whoever has the most points discards a card at random',
};

const MEASURES: Readonly<Record<Measure, (least: number) => string>> = {
  'agents-here': (least) => `you have ${least}+ agents here`,
  'power-here': (least) => `you have ${least}+ power here`,
  'lead-here': (least) =>
    least === 1 ? 'you have the most power here' : `you lead here by ${least}+ power`,
  'influence-here': (least) => `you have ${least}+ influence here`,
  'radiation-here': (least) => `there is ${least}+ radiation here`,
  'locations-led': (least) => `you have the most power at ${least}+ locations`,
  'stolen-agents': (least) => `you have ${least}+ stolen agents in play`,
  'kills-this-round': (least) => `you killed ${least}+ enemies this round`,
  'power-plays-scrapped': (least) => `your scrapheap has ${least}+ Power Plays`,
};

const BONUSES: Readonly<Record<NonNullable<Agent['bonus']>['per'], string>> = {
  ally: 'for each other agent of yours here',
  'own-quest': 'for each quest of yours here',
  radiation: 'for each radiation here',
  'stolen-agent': 'for each other stolen agent of yours here',
};

const STIPULATIONS: Readonly<Record<Stipulation, string>> = {
  'your-turn': 'On your turn',
  'your-agent-attacked': 'When your agent is attacked',
  'rival-deploys': 'When a rival deploys an agent beside yours',
  'rival-power-play': 'When a rival makes a Power Play',
};

const LURES: Readonly<Record<Lure, string>> = {
  'most-agents': 'the most agents',
  'fewest-agents': 'the fewest agents',
  'most-influence': 'the most influence',
  'least-influence': 'the least influence',
  'most-power': 'the most power',
  'most-radiation': 'the most radiation',
};

const signed = (amount: number) => (amount < 0 ? `−${-amount}` : `+${amount}`);
const sentence = (clause: string) => `${clause[0]!.toUpperCase()}${clause.slice(1)}.`;

function targeted(target: Target): string {
  if (target === 'defender') return 'that agent';
  const { pick, of, where, maxPower } = target;
  const limit = maxPower === undefined ? '' : ` with ${maxPower} power or less`;
  return `${PIECES[of][pick]}${RANGES[where]}${limit}`;
}

/** A `wild` card belongs to nobody, so it has no rivals. */
function clauseOf(effect: Effect, wild: boolean): string {
  switch (effect.do) {
    case 'draw':
      return `draw ${effect.count === 1 ? 'a card' : counted(effect.count, 'card')}`;
    case 'discard':
      return DISCARDS[effect.who];
    case 'steal':
      return `steal a random card from ${effect.from === 'actor' ? 'that' : 'a'} rival’s hand`;
    case 'salvage':
      return `take ${SALVAGE[effect.type]} from ${effect.from === 'own' ? 'your' : 'a rival’s'} scrapheap`;
    case 'score':
      return effect.who === 'you'
        ? 'score 1 point'
        : 'whoever has the fewest points scores 1 point';
    case 'influence':
      return `gain 1 influence ${PLACES[effect.at]}`;
    case 'undermine':
      return `${wild ? 'whoever' : 'a rival who'} dominates ${PLACES[effect.at]} loses 1 influence`;
    case 'irradiate':
      return `add 1 radiation ${PLACES[effect.at]}`;
    case 'cleanse':
      return `remove all radiation ${PLACES[effect.at]}`;
    case 'spawn':
      return `a Rat takes an open slot ${PLACES[effect.at]}`;
    case 'kill': {
      const isQuest = effect.target !== 'defender' && effect.target.of === 'rival-quest';
      return `${isQuest ? 'destroy' : 'kill'} ${targeted(effect.target)}`;
    }
    case 'retreat':
      return `return ${targeted(effect.target)} to its owner’s hand`;
    case 'seize':
      return `take control of ${targeted(effect.target)}`;
    case 'move':
      return `move ${targeted(effect.target)} to an adjacent location`;
    case 'boost':
      return `${targeted(effect.target)} gets ${signed(effect.power)} power this round`;
    case 'cancel':
      return 'cancel it';
  }
}

const inTurn = (effects: readonly Effect[], wild = false) =>
  effects.map((effect) => clauseOf(effect, wild)).join(', then ');

const met = ({ measure, atLeast }: Condition) => MEASURES[measure](atLeast);

/** Power Play's cards. No rule is written out here: each is worded from the card's own data. */
const english = {
  name: (source: Origin['source']) => NAMES[source],
  types: TYPES,
  factions: FACTIONS,
  wilds: 'The wilds',
  labels: {
    freePlay: 'Free play',
    onDeploy: 'Deploy',
    atRoundEnd: 'Round end',
    objective: 'Goal',
    reward: 'Reward',
    lure: 'Where',
  },
  labelled: (label: string) => `${label}: `,
  freePlay: 'Takes no action.',
  charge: (power: number) => `${signed(power)} power while attacking.`,
  bonus: ({ power, per }: NonNullable<Agent['bonus']>) => `${signed(power)} power ${BONUSES[per]}.`,
  lure: (lure: Lure) => `The location with ${LURES[lure]}.`,
  stipulation: (when: Stipulation) => STIPULATIONS[when],
  condition: (condition: Condition) => sentence(met(condition)),
  effects: (effects: readonly Effect[], wild?: boolean) => sentence(inTurn(effects, wild)),
  provided: (condition: Condition, effects: readonly Effect[]) =>
    `If ${met(condition)}, ${inTurn(effects)}.`,
  ability(ability: Faction['rule']): string {
    if (ability === 'shielded') return 'Radiation takes no power from your agents.';
    return sentence(`${ability.discards ? 'discard a card, then ' : ''}${inTurn(ability.effects)}`);
  },
  describe: (name: string, type: string, power: number | null, rules: readonly string[]) =>
    [`${name}.`, power === null ? `${type}.` : `${type}, power ${power}.`, ...rules].join(' '),
  back: (faction: FactionId | null) =>
    faction ? `A ${NAMES[faction]} card, face down` : 'An encounter, face down',
};

export type Words = typeof english;
export const playCardText = translated(english, { 'zh-TW': chinese });
