import { translated } from '../../../../language/translated';
import { HAND_SIZE } from '../../../../rules/power-play/hands';
import { MOST_INFLUENCE } from '../../../../rules/power-play/locations';
import { LAST_ROUND, POINTS_TO_WIN } from '../../../../rules/power-play/round';
import type { ShortcutGroup } from '../../../kit/help/help';
import { playRules as chinese } from './rules.zh-TW';

/** Power Play's rules and keys. */
const english = {
  game: {
    title: 'The game',
    goal: {
      title: 'Rule the ruins',
      paragraphs: [
        `The last tower has fallen, and four factions fight over what is left of the grid. The first to ${POINTS_TO_WIN} points wins.`,
        'You send agents to locations. When a round ends, the most power at each location earns 1 influence there. Then the most influence dominates it, and scores 1 point.',
        'Influence stays from round to round, so a location that you won early goes on paying until somebody catches you up.',
      ],
    },
    captions: { power: 'Most power', influence: 'Gains influence', point: 'Most influence scores' },
    setUp: {
      title: 'The table',
      points: [
        'The locations form a ring: two shared ones, and a foothold for each faction, which starts with 1 influence there.',
        'You may play at any location. Each has four slots, which all players share.',
        `You draw ${HAND_SIZE} cards from your faction’s deck, and may swap that first hand once. Only then is the first player drawn by lot, unless you chose one at set-up.`,
        'Spent cards go face up to your scrapheap. Tap a player to read theirs.',
      ],
    },
    cards: {
      title: 'Three kinds of card',
      points: [
        'An agent stays in its slot until it is killed. The number in its corner is its power.',
        'A quest takes a slot but has no power. Meet its goal when a round ends, and it pays its reward.',
        'A Power Play happens once, at the moment that it names, and takes no action.',
      ],
    },
  },

  turn: {
    title: 'A turn',
    action: {
      title: 'One action',
      points: [
        'Deploy an agent or a quest to an open slot, or attack with an agent.',
        'Or use your faction’s rule, or the ability of a location where you have influence.',
        'Or pass, and take no more turns this round. You keep the cards in your hand.',
      ],
      houseRules: ['You may use your faction’s rule, and each location’s ability, once a round.'],
    },
    attack: {
      title: 'Attacking',
      paragraphs: [
        'Play an agent from your hand onto a rival’s agent or a creature, even at a full location. The stronger kills the weaker and has the slot. If they are equal, both die.',
      ],
      rulings: ['Agents that are already on the table never attack.'],
    },
    captions: { attacker: 'Attacker', defender: 'Defender', survivor: 'Has the slot' },
    quest: {
      title: 'Quests',
      paragraphs: [
        'You may have one quest at each location. It can also take the slot of an agent of yours, which retreats.',
        'A quest cannot be attacked, and shows how near its goal you are.',
      ],
      rulings: [
        'An agent that retreats returns to its owner’s hand.',
        'A quest waits for as many rounds as it takes.',
      ],
    },
    respond: {
      title: 'Responding',
      paragraphs: [
        'Some Power Plays answer a rival’s card, or a creature’s attack, before it takes effect. You may respond even after you have passed. You may respond more than once.',
        'At a shared screen you can turn on standing orders, which respond for you. The screen then stays where it is, and nobody learns what you hold. No card is played for you while they are off.',
      ],
      rulings: ['A response can be answered too, and the last one played happens first.'],
    },
    radiation: {
      title: 'Radiation',
      paragraphs: [
        'Each radiation at a location takes 1 power from every agent there. An agent with no power left dies. The Glowborn do not mind it.',
      ],
      rulings: [
        'It weakens an attacker before the attack, and kills at once.',
        'It stays until a card removes it, and spares creatures.',
      ],
    },
  },

  round: {
    title: 'A round’s end',
    steps: {
      title: 'When everyone has passed',
      points: [
        'Encounter: the top card of the wilds brings an event or a creature.',
        'Effects: quests whose goals are met pay their rewards, and “Round end” effects happen.',
        'Influence: at each location the most power gains 1 influence, and then the most influence scores 1 point.',
        'Degradation: wherever you have no agent you lose 1 influence, but never your last.',
        `Victor: at ${POINTS_TO_WIN} points or more the highest score wins, and equal scores draw.`,
      ],
    },
    ties: {
      title: 'Ties and deadlocks',
      rulings: [
        'A tie for power gives nobody influence, and a tie for influence gives nobody the point.',
      ],
      houseRules: [
        `So that a deadlock ends, the highest score wins after round ${LAST_ROUND}. The table says so a round ahead.`,
      ],
    },
    next: {
      title: 'The next round',
      paragraphs: [
        `The cards on the table stay. Everyone draws back up to ${HAND_SIZE}, and whoever has the most points begins.`,
        'A scrapheap is never reshuffled. Once your deck is empty, you make do with what is in play and with your abilities.',
      ],
    },
    creatures: {
      title: 'Creatures',
      paragraphs: ['A creature belongs to nobody. It deploys and attacks as an agent does.'],
      rulings: [
        'It goes to the location that its card names. It takes an open slot, or else attacks the weakest agent there.',
        'It gains no influence, but blocks its slot until somebody kills it.',
      ],
    },
  },

  cards: {
    title: 'The cards',
    rule: (rule: string) => `Faction rule: ${rule}`,
    foothold: (location: string) => `Foothold: ${location}`,
    copies: (count: number) => `${count} in the deck`,
    locations: 'Locations',
    abilities:
      'Where you have influence, you may use the ability as your action. House rule: once a round.',
    wilds:
      'One encounter is drawn at the end of each round. Rats are tokens, which other cards bring.',
  },

  rulings: {
    title: 'Fine points',
    topics: [
      {
        title: 'Attacks and responses',
        rulings: [
          'Damage does not last: a survivor keeps all its power.',
          'An attacker’s “Deploy” effect happens only if it survives. If its target has gone, it simply takes the slot.',
          'The chance to respond goes clockwise from the player who acted, and each rival may go on responding until they let it pass.',
          'A cancelled deployment still uses up the action.',
          'A free play is made on your own turn, before your action.',
        ],
      },
      {
        title: 'Hands and stolen cards',
        rulings: [
          'There is no hand limit. If you can play no card you must pass, unless your deck is empty: then you may go on using abilities.',
          'A card that is stolen, or that comes back from the table or a scrapheap, is seen by everyone.',
          'A stolen card fights for you. When it dies, retreats or is cancelled, it goes to the scrapheap or hand of its first owner.',
        ],
      },
      {
        title: 'Scoring',
        rulings: [
          `Influence stops at ${MOST_INFLUENCE}. You need no agent at a location to dominate it, and a quest there does not stop degradation.`,
          'All goals are checked before any reward is paid. Rewards then go in order of fewest points.',
          'If the lead is tied, the next round begins with the first tied player clockwise from the one who began the last.',
        ],
      },
      {
        title: 'Encounters and locations',
        rulings: [
          'When locations tie for an encounter, one is drawn by lot. When players tie for the most or fewest points, an encounter picks none of them.',
          'A creature that finds neither a slot nor an agent wanders off.',
          'The encounters are reshuffled when they run out, and a dead token vanishes.',
          'The locations form a ring, for cards that say “adjacent”.',
        ],
      },
    ],
  },

  reference: {
    title: 'At a glance',
    round: {
      title: 'A round',
      points: [
        'In turn: deploy, attack, use an ability or pass. Power Plays and free plays take no action.',
        'Then: encounter, effects, influence, degradation, victor.',
        `Most power: +1 influence. Most influence: +1 point. ${POINTS_TO_WIN} points win.`,
      ],
    },
    symbols: {
      title: 'On the table',
      power: 'Each side’s power at a location',
      influence: 'Influence. A dotted + is about to be gained',
      crown: 'Who would score here if the round ended now',
      points: 'Points, and how many more are in sight',
      quest: 'How near a quest is to its goal',
      radiation: 'Power that each agent here loses',
    },
    keywords: 'Keywords',
    meanings: [
      ['Adjacent', 'Next to it in the ring of locations.'],
      ['Beside', 'In an open slot of the same location.'],
      ['Cancel', 'It does not happen. An agent returns to the hand, and a Power Play is spent.'],
      ['Deploy', 'To put a card from your hand in a slot. A “Deploy” effect happens as it lands.'],
      ['Discard', 'From the hand to the scrapheap.'],
      ['Dominate', 'To have more influence at a location than anyone else.'],
      ['Enemy', 'A rival’s agent, or a creature.'],
      ['Free play', 'Deploying this card does not end your turn.'],
      ['Here', 'The card’s location. For a response, that of the card which it answers.'],
      ['Kill, destroy', 'From the table to the scrapheap.'],
      ['Retreat', 'From the table to its owner’s hand.'],
      ['Stolen', 'Yours now, but from another faction’s deck.'],
      ['This round', 'Until the next round begins, so it counts for the scoring.'],
    ],
  },

  shortcuts: {
    title: 'At the table',
    shortcuts: [
      { keys: ['←', '↑', '→', '↓'], does: 'Go to the nearest control' },
      { keys: ['1', '…', '9'], does: 'Pick a card from your hand' },
      { keys: ['Enter'], does: 'Choose a slot, and confirm' },
      { keys: ['I'], does: 'Read the card or location that has the focus' },
      { keys: ['F'], does: 'Use your faction’s rule' },
      { keys: ['P'], does: 'Pass, or make no response' },
      { keys: ['O'], does: 'Open your standing orders' },
    ],
  } satisfies ShortcutGroup,
};

export type Words = typeof english;
export const playRulesText = translated(english, { 'zh-TW': chinese });
