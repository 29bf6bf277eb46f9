import { counted, dateAndTime } from '../../../../language/grammar';
import { translated } from '../../../../language/translated';
import type { Deck } from '../../../../rules/carbon/cards';
import { decks as chinese } from './decks.zh-TW';

const contents = ({ actions, cities }: Deck) =>
  `${counted(actions.length, 'card')}, ${counted(cities.length, 'city', 'cities')}`;

const english = {
  title: 'Deck',
  builtIn: 'Built-in',
  unnamed: 'Unnamed deck',
  about: 'Own the box? Enter your real cards in the deck editor, or in an exported spreadsheet.',
  openEditor: 'Open the deck editor',
  edit: 'Edit the chosen deck',
  template: (game: string) => `My ${game} deck`,
  details: (cards: Deck, addedAt: number) => `${contents(cards)}. Added ${dateAndTime(addedAt)}`,
  damaged: 'A damaged deck',
  import: 'Import a deck',
  notKept: 'You can play with this deck now, but it is not kept: storage is full or blocked.',
  notDeleted: 'The deck could not be deleted: storage is blocked.',
};

export type Words = typeof english;
export const decksText = translated(english, { 'zh-TW': chinese });
