import { translated } from '../../../language/translated';
import type { NamedSeat } from '../seats';
import { table as chinese } from './table.zh-TW';

/** What every game's table says. */
const english = {
  seats: 'Players',
  boards: 'Boards',
  prompt: 'What to do',
  hand: ({ isYou, name }: NamedSeat) => (isYou ? 'Your hand' : `${name}’s hand`),
  movesNext: ({ isYou, name }: NamedSeat) => (isYou ? 'You moved next.' : `${name} moved next.`),
  refused: 'That move could not be made.',
  hint: {
    ask: 'Hint',
    thinking: 'The expert is thinking…',
    failed: 'The expert could not be reached. Try again.',
  },
};

export type Words = typeof english;
export const kitText = translated(english, { 'zh-TW': chinese });
