import { counted } from '../../../../language/grammar';
import { translated } from '../../../../language/translated';
import type { Card } from '../../../../rules/last-one-standing/cards';
import type { Form, StandingEvent } from '../../../../rules/last-one-standing/types';
import type { NamedSeat } from '../../../kit/seats';
import { table as chinese } from './table.zh-TW';

const cards: Readonly<Record<Card, { name: string; task: string }>> = {
  plain: { name: 'One block', task: 'Stack one block.' },
  two: { name: 'Two blocks', task: 'Stack two blocks.' },
  upright: { name: 'Upright', task: 'Stand it on its edge.' },
  clock: { name: 'Against the clock', task: 'Be quick! The clock starts when you do.' },
  wind: { name: 'Wind', task: 'Mind the wind.' },
  calm: { name: 'Calm', task: 'No sway: take your time.' },
};

const lives = (count: number) => counted(count, 'life', 'lives');
const blocks = (count: number) => counted(count, 'block');

function log(event: StandingEvent, seats: readonly NamedSeat[]): string | null {
  const { name, isYou } = seats['seat' in event ? event.seat : 0]!;
  switch (event.type) {
    case 'began':
      return null;
    case 'turn-started':
      if (seats.length === 1) return null;
      return `Round ${event.round}: ${isYou ? 'your' : `${name}’s`} turn.`;
    case 'drew':
      return `${name} drew ${cards[event.card].name}.`;
    case 'stood':
      return `${name} raised the tower to ${blocks(event.height)}.`;
    case 'fell':
      return `${name} toppled the tower at ${blocks(event.height)}: ${lives(event.lives[event.seat]!)} left.`;
    case 'out':
      return `${name} ${isYou ? 'are' : 'is'} out.`;
    case 'rebuilt':
      return `The tower starts again from ${blocks(event.height)}.`;
    case 'ended':
      return {
        'last-standing': 'Only one is left standing.',
        height: 'The tower has reached its full height.',
        'no-lives': 'No lives are left.',
      }[event.ending];
  }
}

const english = {
  cards,
  lives,
  log,
  lifeLost: 'A life is lost',
  howToPlay: 'Turn a card, and stack. If the tower falls, a life is lost.',
  climbed: (height: number, goal: number) => `${height} of ${blocks(goal)}`,

  asks: ({ name, isYou }: NamedSeat, task: string) => (isYou ? task : `${name}: ${task}`),
  draw: 'Turn the card.',
  drawFor: ({ name, isYou }: NamedSeat) => (isYou ? 'Turn the card' : `Turn the card for ${name}`),
  draws: ({ name }: NamedSeat) => `${name} to turn a card.`,
  stacks: ({ name, isYou }: NamedSeat) =>
    isYou ? 'Your block is being placed.' : `${name} is stacking.`,
  howHigh: 'How high can you go?',
  toppled({ name, isYou }: NamedSeat, form: Form, left: number): string {
    if (form !== 'versus') return `Down it goes! ${lives(left)} left.`;
    if (left === 0) return `${name} ${isYou ? 'are' : 'is'} out.`;
    return `${name} ${isYou ? 'lose' : 'loses'} a life.`;
  },
  over: 'The game is over.',

  drawHint: 'Turn the card. It shows what to stack.',
  follow: 'Place it so',
  advice: {
    steady: 'Put it on the green spot, which steadies the tower.',
    middle: 'Keep it in the middle.',
    nasty: 'Put it off the middle, to leave the next player a harder tower.',
    upright: 'Stand it upright, to leave the next player a narrow top.',
  },

  outcome: {
    alone: (height: number) => `${blocks(height)} high!`,
    reached: (height: number) => `${blocks(height)}: you did it!`,
    missed: (height: number, goal: number) => `${height} of ${blocks(goal)}. Try again!`,
  },
  score: {
    headings: ['Player', 'Lives', 'Stacked', 'Toppled'],
    tallest: (height: number) => `The tallest tower had ${blocks(height)}.`,
    graph: { lives: 'Lives', height: 'Height' },
  },
};

export type Words = typeof english;
export const standingText = translated(english, { 'zh-TW': chinese });
