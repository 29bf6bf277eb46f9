// Every change that can be made to a draft, and the order in which its cards are laid out.

import { MOST_CITIES } from '../../../games/carbon/deck-file';
import { MOST_ACTION_CARDS } from '../../../games/carbon/deck-rows';
import type { Figure } from '../../../games/carbon/plant-figures';
import type { EffectKind } from '../../../rules/carbon/effects';
import { isEvent, isSame, type Draft, type DraftAction, type DraftCity, type Typed } from './draft';

const LISTS = ['actions', 'cities'] as const;
export type List = (typeof LISTS)[number];

/** A row of the file: a city, or a pile of action cards with the same face. */
export interface Place {
  readonly list: List;
  readonly index: number;
}

export function groupsOf({ actions, cities }: Draft) {
  const piles = actions.map((_, index): Place => ({ list: 'actions', index }));
  return {
    plants: piles.filter(({ index }) => !isEvent(actions[index]!)),
    events: piles.filter(({ index }) => isEvent(actions[index]!)),
    cities: cities.map((_, index): Place => ({ list: 'cities', index })),
  };
}

export const placesOf = (draft: Draft): Place[] => Object.values(groupsOf(draft)).flat();

/** The first row that differs or, if that has gone, the one before it. */
export function placeOfChange(before: Draft, after: Draft): Place | undefined {
  const list = LISTS.find((each) => !isSame(before[each], after[each]));
  if (!list) return undefined;
  const changed = after[list].findIndex((row, index) => !isSame(row, before[list][index]));
  const index = changed < 0 ? after[list].length - 1 : changed;
  return index < 0 ? undefined : { list, index };
}

export function hasRoom(draft: Draft, list: List): boolean {
  return draft[list].length < (list === 'actions' ? MOST_ACTION_CARDS : MOST_CITIES);
}

/** A file leaves out the key of whatever is `undefined`. */
function changed<Row extends object>(row: Row, changes: Partial<Row>): Row {
  const entries = Object.entries({ ...row, ...changes });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as Row;
}

export function withAction(draft: Draft, index: number, changes: Partial<DraftAction>): Draft {
  return { ...draft, actions: draft.actions.with(index, changed(draft.actions[index]!, changes)) };
}

export function withCity(draft: Draft, index: number, changes: Partial<DraftCity>): Draft {
  return { ...draft, cities: draft.cities.with(index, changed(draft.cities[index]!, changes)) };
}

/** All the plants of one source print the same figures, in however many piles they lie. */
export function withFigure(draft: Draft, index: number, figure: Figure, value: Typed): Draft {
  const { card } = draft.actions[index]!;
  const actions = draft.actions.map((row) =>
    row.card === card ? { ...row, [figure]: value } : row,
  );
  return { ...draft, actions };
}

/** Without an amount, the effect is taken off the card. */
export function withEffect(draft: Draft, index: number, kind: EffectKind, amount?: Typed): Draft {
  const { effects = {} } = draft.actions[index]!;
  return withAction(draft, index, { effects: changed(effects, { [kind]: amount }) });
}

/** It has one copy. A plant takes its figures from the pile of its source, if there is one. */
export function withNewPile(draft: Draft, face: Omit<DraftAction, 'backs'>): Draft {
  const twin = draft.actions.find((row) => row.card === face.card && !isEvent(row));
  const pile = changed<DraftAction>(
    { ...twin, ...face, backs: [1] },
    { name: face.name, markedBacks: undefined },
  );
  return { ...draft, actions: [...draft.actions, pile] };
}

/** It begins with the figures of the last city, as a box is mostly entered in order. */
export function withNewCity(draft: Draft, name: string): Draft {
  const { demand = 6, stars = 1 } = draft.cities.at(-1) ?? {};
  return { ...draft, cities: [...draft.cities, { name, demand, stars, marked: false }] };
}

export function withDuplicate(draft: Draft, { list, index }: Place): Draft {
  const rows: readonly object[] = draft[list];
  return { ...draft, [list]: rows.toSpliced(index, 0, rows[index]!) };
}

export function without(draft: Draft, { list, index }: Place): Draft {
  return { ...draft, [list]: draft[list].toSpliced(index, 1) };
}
