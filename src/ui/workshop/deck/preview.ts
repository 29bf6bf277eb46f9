// A draft's rows as the table draws them. A figure that is half typed shows as the nearest allowed.

import {
  CITY_FIGURE,
  printRow,
  sourceOfRow,
  type ActionRow,
} from '../../../games/carbon/deck-rows';
import { PLANT_FIGURES, termsWith } from '../../../games/carbon/plant-figures';
import type { ActionCard, CityCard } from '../../../rules/carbon/cards';
import { EFFECTS } from '../../../rules/carbon/effects';
import type { Terms } from '../../../rules/carbon/terms';
import type { Draft, DraftAction, DraftCity, Typed } from './draft';

export interface Limits {
  /** 1 if it is left out. */
  readonly least?: number;
  readonly most: number;
}

export function nearest(value: Typed, { least = 1, most }: Limits): number {
  return typeof value === 'number' ? Math.min(Math.max(Math.round(value), least), most) : least;
}

/** Those of the values that have limits, each within them. */
function clamped<Key extends string>(
  values: Partial<Record<NoInfer<Key>, Typed>>,
  limits: Partial<Record<Key, Limits>>,
): Partial<Record<Key, number>> {
  const allowed: Partial<Record<Key, number>> = {};
  for (const key of Object.keys(limits) as Key[]) {
    const value = values[key];
    if (value !== undefined) allowed[key] = nearest(value, limits[key]!);
  }
  return allowed;
}

function printable(row: Omit<DraftAction, 'backs'>): ActionRow {
  const { card, name, effects = {} } = row;
  const source = sourceOfRow(row);
  const figures = source && clamped(row, PLANT_FIGURES[source]);
  return { card, name: name?.trim(), ...figures, effects: clamped(effects, EFFECTS), backs: [0] };
}

export const actionPreview = (row: Omit<DraftAction, 'backs'>): ActionCard =>
  printRow(printable(row))[0]!;

export const termsPreview = ({ actions }: Draft, usual: Terms): Terms =>
  termsWith(usual, actions.map(printable));

export function cityPreview({ name, demand, stars, marked }: DraftCity): CityCard {
  return {
    id: name,
    name,
    demand: nearest(demand, CITY_FIGURE),
    stars: nearest(stars, CITY_FIGURE),
    fourPlayersOnly: marked,
  };
}
