import type { HintReason, ReactorHint } from '../../../../games/reactor-99/bots/hint';
import { counted, listed } from '../../../../language/grammar';
import { translated } from '../../../../language/translated';
import type { Card, CardKind } from '../../../../rules/reactor-99/cards';
import type { ReactorEvent } from '../../../../rules/reactor-99/log';
import type { SparkValue } from '../../../../rules/reactor-99/meter';
import type { ReactorMove } from '../../../../rules/reactor-99/move';
import type { ReactorRefusal } from '../../../../rules/reactor-99/refusal';
import type { Direction } from '../../../../rules/reactor-99/state';
import type { NamedSeat } from '../../../kit/seats';
import { reactor as chinese } from './table.zh-TW';

interface CardWords {
  readonly name: string;
  /** The big figure in its corner. */
  readonly figure: string;
  /** As much of its rule as there is room for on the card. */
  readonly gist: string;
}

const load = (adds: number): CardWords => ({
  name: `Load ${adds}`,
  figure: `+${adds}`,
  gist: `Adds ${adds}`,
});

const CARDS: Readonly<Record<CardKind, CardWords>> = {
  four: load(4),
  five: load(5),
  six: load(6),
  seven: load(7),
  eight: load(8),
  nine: load(9),
  ten: load(10),
  spark: { name: 'Spark', figure: '+1/11', gist: 'Adds 1 or 11, as you choose' },
  overclock: { name: 'Overclock', figure: '+7', gist: 'You may play one more card' },
  vent: { name: 'Vent Steam', figure: '−10', gist: 'Takes 10 off' },
  reset: { name: 'Full Reset', figure: '=0', gist: 'Back to 0' },
  redline: { name: 'Redline', figure: '=99', gist: 'Straight to 99' },
  buck: { name: 'Pass the Buck', figure: '+0', gist: 'The next player plays two' },
  reverse: { name: 'Reverse Polarity', figure: '+0', gist: 'Play turns round' },
  coffee: { name: 'Coffee Break', figure: '+0', gist: 'Nothing changes' },
};

const WAYS: Readonly<Record<Direction, string>> = { left: 'clockwise', right: 'anticlockwise' };

const names = (cards: readonly Card[]) => listed(cards.map(({ kind }) => CARDS[kind].name));
const tokens = (count: number) => counted(count, 'spark token');
const asPlayed = (kind: CardKind, value?: number) =>
  value === undefined ? CARDS[kind].name : `${CARDS[kind].name} as ${value}`;

/** Everything is in the past tense, which reads as well after "You" as after a name. */
function logSentence(event: ReactorEvent, seats: readonly NamedSeat[]): string {
  const who = (seat: number) => seats[seat]!.name;
  switch (event.type) {
    case 'round-began':
      return `Round ${event.round} was dealt, with the meter at 0.`;
    case 'cards-drawn':
      return `${who(event.seat)} drew ${event.cards ? names(event.cards) : counted(event.count, 'card')}.`;
    case 'draw-pile-emptied':
      return 'The draw pile ran out.';
    case 'turn-began': {
      const turn = seats[event.seat]!.isYou ? 'Your turn' : `${who(event.seat)}’s turn`;
      return event.owed > 1 ? `${turn}, with two cards to play` : turn;
    }
    case 'seat-skipped':
      return `${who(event.seat)} had no cards left.`;
    case 'card-played': {
      const { card, from, to } = event;
      const value = card.kind === 'spark' ? to - from : undefined;
      return `${who(event.seat)} played ${asPlayed(card.kind, value)}: ${to}.`;
    }
    case 'direction-changed':
      return `Play turned ${WAYS[event.direction]}.`;
    case 'extra-declined':
      return `${who(event.seat)} played no extra card.`;
    case 'overloaded': {
      const left = event.tokens > 0 ? `, which left ${event.tokens}` : ', the last, and went out';
      return `Meltdown! ${who(event.seat)} held only ${names(event.shown)} at ${event.meter}, and lost a spark token${left}.`;
    }
    case 'round-washed':
      return 'Every card was played without a meltdown, so nobody lost a token.';
    case 'game-over':
      return `${who(event.winner)} outlasted the rest of the crew.`;
  }
}

const REFUSALS = {
  'game-over': 'The game is over.',
  'not-your-turn': 'Wait for your turn.',
  'round-over': 'This round is over.',
  'round-not-over': 'This round is not over yet.',
  'not-in-hand': 'That card is not in your hand.',
  'no-such-value': 'Only a Spark has a choice of values: 1 or 11.',
  'card-owed': 'You have to play a card.',
  'card-fits': 'You have a card that fits, so you have to play.',
  'nothing-owed': 'The extra card is optional: just end your turn.',
};

const HINT_REASONS: Readonly<Record<HintReason, string>> = {
  'only-move': 'it is all that you can do',
  'no-way-out': 'whichever card you play, no second one will fit',
  'saves-second': 'your second card will still fit after it',
  'sheds-number': 'it gets rid of a number while it still fits',
  'sheds-two': 'it can take a second card with it',
  squeezes: 'few of the next player’s numbers will fit after it',
  burdens: 'the next player will have to find two cards that fit',
  'makes-room': 'it makes room on the meter for your own numbers',
  'holds-on': 'no number of yours fits, and this is the safe card that you can best spare',
  'plays-out-well': 'nothing did clearly better when the expert played the round out',
  'keeps-cards': 'you will need these cards later',
};

const MOVES = { stop: 'End turn', overload: 'Show your hand', gather: 'Carry on' };

function order(move: ReactorMove, hand: readonly Card[]): string {
  if (move.type !== 'play') return MOVES[move.type];
  return `Play ${asPlayed(hand.find(({ id }) => id === move.card)!.kind, move.value)}`;
}

const english = {
  cards: CARDS,
  cardLabel: (kind: CardKind) => `${CARDS[kind].name}: ${CARDS[kind].gist}`,
  log: logSentence,
  round: (round: number) => `Round ${round}`,

  gauge: {
    label: 'Reactor load',
    reading: (meter: number, limit: number) => `${meter} of ${limit}`,
    room: (room: number) => (room === 0 ? 'No room!' : `Room for ${room}`),
    direction: (direction: Direction) => `Play goes ${WAYS[direction]}`,
    meltdown: 'Meltdown!',
    wash: 'A quiet shift',
  },

  piles: {
    draw: (count: number) => `Draw pile: ${counted(count, 'card')}`,
    discards: (top?: CardKind) => `Discard pile: ${top ? CARDS[top].name : 'empty'}`,
  },

  crew: {
    label: 'The crew',
    tokens,
    tokensInBrief: (count: number) => counted(count, 'token'),
    playing: 'Playing',
    owesTwo: 'Two cards',
    next: 'Next',
    out: 'Out',
    held: (count: number) => counted(count, 'card'),
    played: (cards: readonly Card[]) => `Last played ${names(cards)}`,
  },

  hand: {
    hidden: 'A hidden card',
    sparkValue: (value: SparkValue) => `+${value}`,
    play: (kind: CardKind, value: SparkValue | undefined, total: number, fits: boolean) =>
      `${asPlayed(kind, value)}: ${fits ? `makes ${total}` : `${total} is too high`}`,
  },

  prompt: {
    play: 'Your turn: play a card.',
    playTwo: 'The buck stops with you: play two cards.',
    playSecond: 'Now play your second card.',
    extra: 'Play one more card, or end your turn.',
    noExtra: 'No extra card fits, so end your turn.',
    stuck: 'Nothing fits. The reactor is about to blow!',
    waiting: ({ name }: NamedSeat) => `${name} is playing.`,
    watching: ({ name }: NamedSeat) =>
      `${name} is playing. You are out: pause to speed up the bots.`,
    overloaded({ isYou, name }: NamedSeat, left: number) {
      if (isYou) return left > 0 ? 'You lose a spark token.' : 'That was your last spark token.';
      return left > 0
        ? `${name} held these cards, and loses a spark token.`
        : `${name} held these cards, and is out.`;
    },
    wash: 'The cards have run out, and nobody loses a token.',
    won: ({ isYou, name }: NamedSeat) =>
      isYou ? 'You are the last one standing.' : `${name} is the last one standing.`,
  },

  moves: { ...MOVES, nextRound: 'Next round', finish: 'See the result' },

  refusal: (refusal: ReactorRefusal) =>
    refusal.reason === 'over-limit'
      ? `That would make ${refusal.total}, and the meter may not pass 99.`
      : REFUSALS[refusal.reason],

  hint: ({ move, reason }: ReactorHint, hand: readonly Card[]) =>
    `${order(move, hand)}: ${HINT_REASONS[reason.why]}.`,

  score: {
    graph: 'Spark tokens by round',
    outIn: (round: number) => `Out in round ${round}`,
    summary: (rounds: number, turns: number) =>
      `The shift lasted ${counted(rounds, 'round')} and ${counted(turns, 'turn')}.`,
  },
};

export type Words = typeof english;
export const reactorText = translated(english, { 'zh-TW': chinese });
