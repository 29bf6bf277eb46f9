// The columns of a deck's sheet. Each cell holds one number or one word, as a spreadsheet would
// take a list such as "0, 1, 2" for a number or a date.

import type { Column } from '../../input/sheet';
import { ENERGY_SOURCES, EVENT_PICTURES } from '../../rules/carbon/cards';
import { EFFECT_KINDS, MOST_EFFECTS } from '../../rules/carbon/effects';
import type { ActionRow } from './deck-rows';
import type { Figure } from './plant-figures';
import { sheetText as text } from './words/sheet';

export const CARDS: readonly (ActionRow['card'] | 'city')[] = [
  ...ENERGY_SOURCES.map((source) => `${source}-plant` as const),
  'gas-fuel',
  'nuclear-fuel',
  ...EVENT_PICTURES,
  'city',
];

/** How many copies have each number on their backs, by that number. */
export const COPIES = ['copies back 0', 'copies back 1', 'copies back 2'] as const;
export const MARKED_COPIES = ['marked back 0', 'marked back 1', 'marked back 2'] as const;

export const FIGURE_COLUMNS: Readonly<Record<Figure, string>> = {
  energy: 'energy',
  blocks: 'blocks',
  cards: 'cost in cards',
  fuel: 'cost in fuel',
  standIn: 'stand-in cards',
};
export const FIGURES = Object.keys(FIGURE_COLUMNS) as readonly Figure[];

export const EFFECT_COLUMNS = Array.from({ length: MOST_EFFECTS }, (_, index) => ({
  effect: `effect ${index + 1}`,
  amount: `amount ${index + 1}`,
}));

export const COLUMNS: readonly Column[] = [
  { name: 'card', about: text.card, required: true, choices: CARDS },
  { name: 'name', about: text.name, required: true, freeText: true },
  ...COPIES.map((name, back) => ({ name, about: text.copies(back), required: true })),
  ...MARKED_COPIES.map((name, back) => ({ name, about: text.markedCopies(back) })),
  ...FIGURES.map((figure) => ({ name: FIGURE_COLUMNS[figure], about: text.figures[figure] })),
  { name: 'demand', about: text.demand, required: true },
  { name: 'stars', about: text.stars, required: true },
  { name: 'marked', about: text.marked, choices: ['yes', 'no'] },
  ...EFFECT_COLUMNS.flatMap(({ effect, amount }) => [
    { name: effect, about: text.effect, choices: EFFECT_KINDS },
    { name: amount, about: text.amount },
  ]),
  { name: 'game', about: text.game, required: true },
  { name: 'deck name', about: text.deckName, freeText: true },
  { name: 'order', about: text.order },
];
