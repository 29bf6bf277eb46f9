import { counted, listed } from '../../../../language/grammar';
import { translated } from '../../../../language/translated';
import type { AttackResult } from '../../../../rules/power-play/forecast';
import type { PlayMove } from '../../../../rules/power-play/move';
import type { Order, Question, Responses, RoundEndStep } from '../../../../rules/power-play/state';
import type { NamedSeat } from '../../../kit/seats';
import { play as chinese } from './table.zh-TW';

/** Within a sentence. */
const called = ({ isYou, name }: NamedSeat) => (isYou ? 'you' : name);

function amounts(seats: readonly NamedSeat[], bySeat: readonly number[]): string {
  const held = seats.filter(({ seat }) => bySeat[seat]! > 0);
  return listed(held.map(({ seat, name }) => `${name} ${bySeat[seat]}`)) || 'none';
}

interface StepWords {
  readonly name: string;
  /** The button that begins it. */
  readonly take: string;
  readonly about: string;
  readonly nothing: string;
}

const STEPS: Readonly<Record<RoundEndStep, StepWords>> = {
  encounter: {
    name: 'Encounter',
    take: 'Draw the encounter',
    about: 'The wilds have their say.',
    nothing: 'There is no encounter to draw.',
  },
  effects: {
    name: 'Effects',
    take: 'Check quests',
    about: 'Quests pay, and effects happen.',
    nothing: 'Nothing is due.',
  },
  influence: {
    name: 'Influence',
    take: 'Score the locations',
    about: 'Power wins influence, and influence scores.',
    nothing: 'Every location is tied.',
  },
  degradation: {
    name: 'Degradation',
    take: 'Check for degradation',
    about: 'Influence fades where no agent guards it.',
    nothing: 'Nobody loses any.',
  },
  victor: {
    name: 'Victor',
    take: 'End the round',
    about: 'Has anybody won?',
    nothing: 'Not yet.',
  },
};

/** Power Play's table. Cards, locations and factions arrive already named. */
const english = {
  players: {
    setUp: 'Set-up',
    round: (round: number) => `Round ${round}`,
    leads: ({ isYou, name }: NamedSeat) => (isYou ? 'You begin' : `${name} begins`),
    goal: (points: number) => `${points} points win`,
    endsAfter: (round: number) => `House rule: round ${round} is the last`,
    passed: 'Passed',
    /** `due` would be scored if the round ended now. */
    points: (points: number, due: number) =>
      `${counted(points, 'point')}${due > 0 ? ` (+${due})` : ''}`,
    hand: (cards: number) => `${cards} in hand`,
    deck: (cards: number) => `${cards} in deck`,
    scrapheap: (cards: number) => `${cards} scrapped`,
    describe: (name: string, faction: string, counts: readonly string[]) =>
      `${name}, ${faction}: ${counts.join(', ')}.`,
  },

  location: {
    use: 'Use',
    radiation: (level: number) => `Radiation takes ${level} power from each agent.`,
    influence: (seats: readonly NamedSeat[], bySeat: readonly number[]) =>
      `Influence: ${amounts(seats, bySeat)}.`,
    power: (seats: readonly NamedSeat[], bySeat: readonly number[]) =>
      `Power: ${amounts(seats, bySeat)}.`,
    wouldScore: (seat: NamedSeat | null) =>
      `If the round ended now, ${seat ? called(seat) : 'nobody'} would score here.`,
    scored: (seat: NamedSeat | null) => `${seat?.name ?? 'Nobody'} scored here.`,
  },

  slot: {
    open: (location: string) => `An open slot at the ${location}`,
    piece: (name: string, seat: NamedSeat | null, standing: string) =>
      `${name}, ${seat ? (seat.isYou ? 'yours' : `${seat.name}’s`) : 'a creature'}: ${standing}.`,
    power: (power: number) => `power ${power}`,
    progress: (progress: number, goal: number) => `a quest, at ${progress} of ${goal}`,
    outcomes: {
      wins: { name: 'Win', about: 'Your attack would win.' },
      'both-die': { name: 'Tie', about: 'Both would die.' },
      loses: { name: 'Lose', about: 'Your attack would lose.' },
    } satisfies Record<AttackResult['outcome'], { name: string; about: string }>,
  },

  hand: {
    heap: 'From the scrapheap',
    empty: 'No cards in hand',
  },

  prompt: {
    to: ({ isYou, name }: NamedSeat, demand: string) => (isYou ? demand : `${name}: ${demand}`),
    rule: (label: string, text: string) => `${label}: ${text}`,
    faction: (faction: string, foothold: string) =>
      `You lead the ${faction}, from the ${foothold}.`,
    mulligan: 'Keep this hand, or swap it once?',
    turn: 'Play a card, use an ability or pass.',
    mustPass: 'Nothing can be played, so pass.',
    noPlace: 'There is no slot that this card can take.',
    placeAgent: 'Choose an open slot, or an enemy to attack.',
    placeQuest: 'Choose an open slot, or your agent to replace.',
    deploy: (card: string, location: string) => `Deploy ${card} to the ${location}?`,
    attack: (card: string, enemy: string) => `Attack ${enemy} with ${card}?`,
    replace: (card: string, agent: string) => `Replace ${agent} with ${card}?`,
    play: (card: string) => `Play ${card}?`,
    useRule: 'Use your faction’s rule?',
    useLocation: (location: string) => `Use the ${location}?`,
    pass: 'Pass for the rest of this round?',
    choose: (option: string) => `Choose ${option}?`,
    discard: (card: string) => `Discard ${card}?`,
    moveTo: (card: string) => `Choose where ${card} goes.`,
    pick: {
      piece: 'Choose a card on the table.',
      location: 'Choose a location.',
      rival: 'Choose a rival.',
      scrap: 'Choose a card from the scrapheap.',
      hand: 'Choose a card to discard.',
    } satisfies Record<Question['pick'], string>,
    respond: 'Respond with a Power Play?',
    noResponse: 'You hold no response to this.',
    window: 'A moment for responses…',
    choosesHand: ({ isYou, name }: NamedSeat) =>
      `${name} ${isYou ? 'are' : 'is'} choosing a first hand.`,
    waiting: ({ isYou, name }: NamedSeat) => `${name} ${isYou ? 'are' : 'is'} playing.`,
    over: 'The game is over.',
  },

  forecast: {
    attack(attacker: string, defender: string, { attack, defence, outcome }: AttackResult) {
      const result = {
        wins: `${attacker} kills ${defender}`,
        'both-die': 'both die',
        loses: `${defender} kills ${attacker}`,
      }[outcome];
      return `${attack} against ${defence}: ${result}.`;
    },
    killed: (card: string) => `${card} is lost.`,
    retreated: (card: string) => `${card} retreats.`,
    cancelled: (card: string) => `${card} is cancelled.`,
    discarded: (card: string) => `${card} is discarded.`,
    randomLosses: (seats: readonly NamedSeat[]) =>
      `A card goes at random from ${listed(seats.map(({ isYou, name }) => (isYou ? 'your' : `${name}’s`)))} ${seats.length > 1 ? 'hands' : 'hand'}.`,
    quest: (progress: number, goal: number) =>
      progress >= goal ? 'Its goal is met.' : `Its goal stands at ${progress} of ${goal}.`,
    check(location: string, strongest: NamedSeat | null, dominator: NamedSeat | null) {
      if (strongest && strongest === dominator)
        return `${location}: ${called(strongest)} would gain influence and score.`;
      const scores = `${dominator ? called(dominator) : 'nobody'} would score`;
      return `${location}: ${strongest ? `${called(strongest)} would gain influence, but ` : ''}${scores}.`;
    },
    pass: 'You keep your cards, and may still respond.',
  },

  actions: {
    back: 'Back',
    rule: 'Faction rule',
    orders: 'Orders',
    attack: 'Attack',
    discard: 'Discard',
    moves: {
      keep: 'Keep',
      mulligan: 'Swap all',
      deploy: 'Deploy',
      'power-play': 'Play',
      'use-rule': 'Use',
      'use-location': 'Use',
      pass: 'Pass',
      decline: 'No response',
      choose: 'Choose',
      'set-responses': 'Auto-respond from now on',
      order: 'Give the order',
      proceed: 'Go on',
    } satisfies Record<PlayMove['type'], string>,
  },

  roundEnd: {
    label: 'The end of the round',
    begins: (round: number) => `Everyone has passed, and round ${round} ends.`,
    steps: STEPS,
    completed: (quest: string) => `${quest} is complete.`,
    fired: (card: string) => `${card} acts.`,
    checked(name: string, influence: number, points: number) {
      const gains = [
        influence && `+${influence} influence`,
        points && `+${counted(points, 'point')}`,
      ];
      return `${name}: ${gains.filter(Boolean).join(', ')}.`;
    },
    degraded: (name: string, locations: readonly string[]) =>
      `${name}: −1 influence at ${listed(locations)}.`,
  },

  orders: {
    title: 'Standing orders',
    offer: 'Auto-respond plays your responses for you, so the game stops less.',
    whoResponds: 'When you could respond',
    responses: { asked: 'Ask me', orders: 'Auto-respond' } satisfies Record<Responses, string>,
    off: 'You are asked whenever you might hold a response, and no card is played for you.',
    about: (power: number) =>
      `Your responses play themselves, one for each card that they answer, so the game need not stop for you, and nobody sees these orders. The stakes are high for an agent with ${power}+ power, or when a card of yours is answered.`,
    held: 'In your hand',
    names: {
      always: 'Always',
      'high-stakes': 'High stakes',
      never: 'Never',
    } satisfies Record<Order, string>,
  },

  reader: {
    power: 'Power',
    influence: 'Influence',
    abilityTerms: 'It takes your action and needs influence here. House rule: once a round.',
    adjacent: (locations: readonly string[]) => `Adjacent: ${listed(locations)}.`,
    used: 'It has been used this round.',
    holdings: (points: number, hand: number, deck: number, foothold: string) =>
      `${counted(points, 'point')}. ${counted(hand, 'card')} in hand, and ${deck} in the deck. Foothold: ${foothold}.`,
    shown: 'Seen to be in the hand',
    scrapheap: 'Scrapheap',
    none: 'No cards yet.',
    encounters: 'Encounters',
    encountersLeft: (count: number) =>
      `One is drawn at the end of each round. The deck has ${count} left.`,
    discards: 'Discarded encounters',
  },

  score: {
    graph: 'Points by round',
    player: 'Player',
    points: 'Points',
    faction: 'Faction',
    summary: (rounds: number) => `The fight for the ruins lasted ${counted(rounds, 'round')}.`,
    roundLimit: (rounds: number) => `House rule: after ${rounds} rounds, the highest score wins.`,
  },

  setUp: {
    title: 'Factions',
    byLot: 'By lot',
    of: (name: string) => `Faction for ${name}`,
  },
};

export type Words = typeof english;
export const playText = translated(english, { 'zh-TW': chinese });
