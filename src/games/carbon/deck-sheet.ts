// A deck as a sheet: a row for each kind of card, and for each city.

import type { Sheet } from '../../input/sheet';
import { EFFECT_KINDS, EFFECTS, effectsOf } from '../../rules/carbon/effects';
import type { SheetFormat } from '../game';
import {
  COLUMNS,
  COPIES,
  EFFECT_COLUMNS,
  FIGURE_COLUMNS,
  FIGURES,
  MARKED_COPIES,
} from './deck-columns';
import { deckFileOf, type DeckFormat, type NamedDeck } from './deck-file';
import { deckFromSheet } from './deck-from-sheet';
import type { ActionRow } from './deck-rows';
import { sheetText as text } from './words/sheet';

type Row = Sheet['rows'][number];

function risingRuns(backs: readonly number[]): number[][] {
  const runs: number[][] = [[]];
  for (const back of backs) {
    if (back < (runs.at(-1)!.at(-1) ?? 0)) runs.push([]);
    runs.at(-1)!.push(back);
  }
  return runs;
}

function countsOf(columns: readonly string[], backs: readonly number[]): Row {
  const count = (back: number) => backs.filter((each) => each === back).length;
  return Object.fromEntries(columns.map((column, back) => [column, count(back)]));
}

/** Counts are read from 0 up. Backs in any other order take more rows, and so deal as before. */
function copiesOf({ backs, markedBacks = [] }: ActionRow): Row[] {
  const plain = risingRuns(backs).map((run) => countsOf(COPIES, run));
  if (markedBacks.length === 0) return plain;
  const [first, ...later] = risingRuns(markedBacks).map((run) => countsOf(MARKED_COPIES, run));
  return [...plain.slice(0, -1), { ...plain.at(-1), ...first }, ...later];
}

function faceOf({ card, name, effects = {} }: ActionRow): Row {
  const cells = effectsOf(effects).flatMap(({ kind, amount }, index) => [
    [EFFECT_COLUMNS[index]!.effect, kind],
    [EFFECT_COLUMNS[index]!.amount, amount],
  ]);
  return { card, name, ...Object.fromEntries(cells) };
}

/** A plant's figures stand only in its first row, so that there is one place to change them. */
function actionRows(actions: readonly ActionRow[]): Row[] {
  return actions.flatMap((action) => {
    const [first, ...later] = copiesOf(action).map((copies) => ({ ...faceOf(action), ...copies }));
    const isFirst = actions.find(({ card }) => card === action.card) === action;
    const figures = FIGURES.map((figure) => [FIGURE_COLUMNS[figure], action[figure]]);
    return [{ ...first, ...(isFirst && Object.fromEntries(figures)) }, ...later];
  });
}

function sheetOf(deck: NamedDeck, marksActions: boolean): Sheet {
  const { game, name, actions, cities } = deckFileOf(deck);
  const unused: readonly string[] = marksActions ? [] : MARKED_COPIES;
  const columns = COLUMNS.filter((column) => !unused.includes(column.name));
  const rows = [
    ...actionRows(actions),
    ...cities.map(({ marked, ...city }) => ({
      card: 'city',
      ...city,
      marked: marked ? 'yes' : 'no',
    })),
  ];
  return {
    name: 'deck',
    columns,
    rows: rows.map((row, index) => ({
      ...row,
      game,
      ...(index === 0 && { 'deck name': name }),
      order: index + 1,
    })),
    help: [
      ...columns.map((column) => [column.name, column.about]),
      [],
      ...EFFECT_KINDS.map((kind) => [kind, text.upTo(text.effects[kind], EFFECTS[kind].most)]),
    ],
  };
}

export function deckSheet(format: DeckFormat): SheetFormat<NamedDeck> {
  return {
    columns: COLUMNS,
    read: (rows) => deckFromSheet(rows, format),
    write: (deck) => sheetOf(deck, format.marksActions),
  };
}
