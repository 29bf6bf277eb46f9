import type { HintReason, ReactorHint } from '../../../../games/reactor-99/bots/hint';
import { counted, listed } from '../../../../language/grammar';
import { translated } from '../../../../language/translated';
import type { Card, CardKind } from '../../../../rules/reactor-99/cards';
import type { ReactorEvent } from '../../../../rules/reactor-99/log';
import type { SparkValue } from '../../../../rules/reactor-99/meter';
import type { ReactorMove } from '../../../../rules/reactor-99/move';
import type { ReactorRefusal } from '../../../../rules/reactor-99/refusal';
import type { Direction } from '../../../../rules/reactor-99/state';
import type { ShortcutGroup } from '../../../kit/help/help';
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
    playing: 'Playing',
    owesTwo: 'Two cards',
    next: 'Next',
    out: 'Out',
    held: (count: number) => counted(count, 'card'),
    played: (cards: readonly Card[]) => `Last played ${names(cards)}`,
  },

  hand: {
    of: ({ isYou, name }: NamedSeat) => (isYou ? 'Your hand' : `${name}’s hand`),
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

  hint: {
    ask: 'Hint',
    thinking: 'The expert is counting cards…',
    failed: 'The expert could not be reached. Try again.',
    given: ({ move, reason }: ReactorHint, hand: readonly Card[]) =>
      `${order(move, hand)}: ${HINT_REASONS[reason.why]}.`,
  },

  score: {
    graph: 'Spark tokens by round',
    outIn: (round: number) => `Out in round ${round}`,
    summary: (rounds: number, turns: number) =>
      `The shift lasted ${counted(rounds, 'round')} and ${counted(turns, 'turn')}.`,
  },

  shortcuts: {
    title: 'At the reactor',
    shortcuts: [
      { keys: ['←', '→'], does: 'Go from card to card' },
      { keys: ['Enter'], does: 'Play the card' },
      { keys: ['H'], does: 'Ask for a hint' },
    ],
  } satisfies ShortcutGroup,

  rules: {
    basics: {
      title: 'The game',
      example: (meter: number, total: number, fits: boolean) =>
        fits ? `${meter} becomes ${total}` : `${meter} cannot become ${total}`,
      goal: {
        title: 'Outlast the crew',
        paragraphs: [
          'Keep the reactor’s meter at 99 or under, and leave the next player no room. The last one with a spark token wins.',
          'Everyone starts with three cards and three tokens. The meter reads 0, and play goes clockwise.',
        ],
        houseRules: [
          'Unless you choose who starts, it is drawn by lot. By the printed rules, the youngest does.',
        ],
      },
      turn: {
        title: 'Play one card',
        paragraphs: [
          'Under each card is the total that it would make. Play one that fits, and you draw back up to three.',
          'Numbers stop fitting as the meter climbs, but a card with a shield always fits. Shed the numbers, and hoard the shields.',
        ],
      },
      meltdown: {
        title: 'Meltdown',
        paragraphs: [
          'If nothing fits, you overload: you show your hand and lose a token. All 60 cards are shuffled and dealt again, and you lead the new round from 0.',
        ],
      },
    },
    cards: {
      title: 'The cards',
      copies: (name: string, count: number) => `${name} ×\u00a0${count}`,
      numbers: {
        title: '41 numbers',
        points: [
          'A Load adds its number. There are four 4s, three 7s, eight 10s, and five each of 5, 6, 8 and 9.',
          'A Spark adds 1 or 11: tap its left half or its right.',
          'An Overclock adds 7. You may then play an extra card that fits, even another Overclock, before you draw.',
        ],
      },
      levers: {
        title: '10 safe cards that move the meter',
        points: [
          'Vent Steam takes 10 off, and stops at 0.',
          'Full Reset sets the meter to 0.',
          'Redline sets it to 99.',
        ],
      },
      zeros: {
        title: '9 safe cards that leave it alone',
        points: [
          'After Pass the Buck, the next player has to play two cards.',
          'Reverse Polarity sends play the other way.',
          'Coffee Break only gets you through your turn.',
        ],
        rulings: [
          'Nothing is drawn between the two cards of a Buck. If the second does not fit, that is an overload.',
          'With two players left, Reverse Polarity changes nothing.',
        ],
      },
    },
    finePoints: {
      title: 'Fine points',
      topics: [
        {
          title: 'What fits',
          points: ['Exactly 99 fits, and an Overclock’s extra card is optional.'],
          rulings: [
            'If any card fits, you have to play. A Spark counts 11 only if that fits.',
            'Redline may be played at 99, and Full Reset or Vent Steam at 0. A Redline after a Full Reset takes an ordinary turn.',
            'An Overclock’s extra card has to fit and has its full effect. It can never overload you.',
          ],
        },
        {
          title: 'Owing two cards',
          points: ['Your own Pass the Buck can be one of the two.'],
          rulings: [
            'You still play both, and then the next player owes two, never more.',
            'An Overclock’s extra card comes on top of the two.',
            'If you also reverse, the debt goes the new way. Two reversals cancel.',
          ],
        },
        {
          title: 'An empty draw pile',
          points: [
            'Play on with what you hold.',
            'If every hand empties, the round is dealt again at no cost, and the lead moves on clockwise.',
          ],
          rulings: [
            'An empty hand is skipped, and does not overload.',
            'A Buck takes only the cards that you have. If you have none, it moves on.',
          ],
        },
        {
          title: 'A new round',
          rulings: [
            'It always starts clockwise, with no debt.',
            'If the player who overloaded is out, the next one clockwise leads.',
          ],
        },
      ],
    },
  },

  guide: {
    goal: {
      title: 'Mind the meter',
      text: 'Every card moves this meter, and it may never pass 99. If you have no card that fits, the reactor blows on your watch.',
    },
    number: {
      title: 'Play a number',
      text: 'Under each card is the total that it would make. Tap this one to play it, and you will draw another.',
    },
    spark: {
      title: 'A Spark is 1 or 11',
      text: 'Its left half adds 1 and its right half adds 11. There is plenty of room, so play it as 11.',
    },
    safe: {
      title: 'Hoard safe cards',
      text: 'A card with a shield fits even at 99. Get rid of numbers early, and keep these for when the meter is high.',
    },
    redline: {
      title: 'Spring the trap',
      text: 'A Redline sends the meter straight to 99. Play it, and only a safe card can save your rival.',
    },
    holdOn: {
      title: 'Hold your nerve',
      text: 'Keep playing cards that fit, until somebody has none. If you are unsure, ask for a hint.',
    },
    buck: {
      title: 'Pass the Buck',
      text: 'This safe card adds nothing, and makes your rival play two cards. They will need two that fit.',
    },
    watch: {
      title: 'Your rival’s turn',
      text: 'Watch the meter. The card that they play stays beside their picture.',
    },
    meltdown: {
      title: 'Meltdown!',
      text: 'Nothing fitted, so the hand is shown and a spark token is lost. Lose all three and you are out. The last one left wins.',
    },
    farewell: 'That is the whole game. The rules list every card, and up to six can play.',
  },
};

export type Words = typeof english;
export const reactorText = translated(english, { 'zh-TW': chinese });
