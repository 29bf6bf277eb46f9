// Turns a sheet's rows into a deck file, and that file's faults back into cells.

import { faults } from '../../input/faults';
import { InputError, quote, type KeyPath } from '../../input/input-error';
import { sharedValue, type SheetRow } from '../../input/sheet';
import { EVENT_PICTURES } from '../../rules/carbon/cards';
import { EFFECT_KINDS, EFFECTS, type Amounts } from '../../rules/carbon/effects';
import {
  CARDS,
  COLUMNS,
  COPIES,
  EFFECT_COLUMNS,
  FIGURE_COLUMNS,
  MARKED_COPIES,
} from './deck-columns';
import type { DeckFileFault } from './deck-faults';
import { deckFileOf, type DeckFormat } from './deck-file';
import { MOST_ACTION_CARDS, sourceOfRow, type ActionRow } from './deck-rows';
import { PLANT_FIGURES, type Figure } from './plant-figures';
import { sheetText as text } from './words/sheet';

/** These describe no card, and people fill them down past the last one. */
const OF_THE_SHEET = ['game', 'deck name', 'order'];
const OF_A_CARD = COLUMNS.map(({ name }) => name).filter((name) => !OF_THE_SHEET.includes(name));

const isBlank = (row: SheetRow, column: string) =>
  /^(0([.,]0+)?|-|no|false)?$/i.test(row.text(column));

/** Whatever stood in another column would be lost without a word. */
function checkHasOnly(row: SheetRow, card: string, own: readonly string[]): void {
  const used = ['card', 'name', ...own];
  const stray = OF_A_CARD.find((column) => !used.includes(column) && !isBlank(row, column));
  if (stray) throw row.fault(stray, text.notFor(card));
}

function required<T>(row: SheetRow, column: string, value: T | undefined): T {
  if (value === undefined || value === '') throw row.fault(column, faults.value.empty);
  return value;
}

function backsOf(row: SheetRow, columns: readonly string[]): number[] {
  return columns.flatMap((column, back) => {
    const count = row.number(column) ?? 0;
    if (Number.isInteger(count) && count >= 0 && count <= MOST_ACTION_CARDS) {
      return Array<number>(count).fill(back);
    }
    const wanted = faults.value.wholeNumberIn(0, MOST_ACTION_CARDS);
    throw row.fault(column, faults.value.mustBe(wanted, quote(count)));
  });
}

function amountsOf(row: SheetRow): Amounts {
  const amounts: Record<string, number> = {};
  for (const { effect, amount } of EFFECT_COLUMNS) {
    if (isBlank(row, effect) && isBlank(row, amount)) continue;
    const kind = required(row, effect, row.choice(effect, EFFECT_KINDS));
    if (kind in amounts) throw row.fault(effect, text.effectTwice(kind));
    const onlyAmount = EFFECTS[kind].most === 1 ? 1 : undefined;
    amounts[kind] = required(row, amount, row.number(amount) ?? onlyAmount);
  }
  return amounts;
}

function actionOf(row: SheetRow, card: ActionRow['card']): ActionRow {
  const source = sourceOfRow({ card });
  const figures = Object.keys(source ? PLANT_FIGURES[source] : {}) as Figure[];
  const isEvent = EVENT_PICTURES.some((picture) => picture === card);
  const counts = [...COPIES, ...MARKED_COPIES];
  checkHasOnly(row, card, [
    ...counts,
    ...figures.map((figure) => FIGURE_COLUMNS[figure]),
    ...(isEvent ? EFFECT_COLUMNS.flatMap(Object.values) : []),
  ]);
  if (!counts.some((column) => row.has(column))) throw row.fault(COPIES[0], text.noCopies);
  const given = figures.filter((figure) => row.has(FIGURE_COLUMNS[figure]));
  const markedBacks = backsOf(row, MARKED_COPIES);
  return {
    card,
    ...(row.has('name') && { name: row.text('name') }),
    ...Object.fromEntries(given.map((figure) => [figure, row.number(FIGURE_COLUMNS[figure])])),
    ...(isEvent && { effects: amountsOf(row) }),
    backs: backsOf(row, COPIES),
    ...(markedBacks.length > 0 && { markedBacks }),
  };
}

function cityOf(row: SheetRow) {
  checkHasOnly(row, 'city', ['demand', 'stars', 'marked']);
  return {
    name: required(row, 'name', row.text('name')),
    demand: required(row, 'demand', row.number('demand')),
    stars: required(row, 'stars', row.number('stars')),
    marked: row.yesOrNo('marked'),
  };
}

/** The column that holds a field of this row's card. */
function columnOf(row: SheetRow, [key, kind]: KeyPath): string {
  switch (key) {
    case 'backs':
      return COPIES[0];
    case 'markedBacks':
      return MARKED_COPIES.find((column) => !isBlank(row, column))!;
    case 'effects':
      return (
        EFFECT_COLUMNS.find(
          ({ effect }) => !isBlank(row, effect) && row.choice(effect, EFFECT_KINDS) === kind,
        )?.amount ?? EFFECT_COLUMNS[0]!.effect
      );
    default:
      return FIGURE_COLUMNS[key as Figure] ?? `${key ?? 'card'}`;
  }
}

function complaintOf(
  { fault, path, cause }: DeckFileFault,
  rows: Record<string, readonly SheetRow[]>,
) {
  const [list, index, ...field] = path;
  if (list === 'name') return rows.name![0]!.fault('deck name', cause);
  const row = rows[list!]?.[Number(index)];
  if (!row) return new InputError(faults.at(list === 'cities' ? text.cities : text.actions, cause));
  const column = columnOf(row, field);
  // That an effect does not go with the others is no fault of its amount.
  const pair = fault === 'two-targets' && EFFECT_COLUMNS.find(({ amount }) => amount === column);
  return row.fault(pair ? pair.effect : column, cause);
}

export function deckFromSheet(sheet: readonly SheetRow[], format: DeckFormat): unknown {
  // The order of the cards decides what a seed deals. It has a column, so the rows can be sorted.
  const cards = sheet
    .filter((row) => OF_A_CARD.some((column) => !isBlank(row, column)))
    .map((row) => ({
      row,
      card: required(row, 'card', row.choice('card', CARDS)),
      order: row.number('order') ?? Number.MAX_VALUE,
    }))
    .toSorted((a, b) => a.order - b.order);
  const actions = cards.flatMap(({ row, card }) => (card === 'city' ? [] : { row, card }));
  const cities = cards.flatMap(({ row, card }) => (card === 'city' ? row : []));
  const file = {
    ...deckFileOf(format.builtIn),
    name: sharedValue(sheet, 'deck name', (row) => row.text('deck name')) ?? '',
    actions: actions.map(({ row, card }) => actionOf(row, card)),
    cities: cities.map(cityOf),
  };
  const [fault] = format.faults(file);
  if (!fault) return file;
  const name = sheet.filter((row) => row.has('deck name'));
  throw complaintOf(fault, { name, actions: actions.map(({ row }) => row), cities });
}
