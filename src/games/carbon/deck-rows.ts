// The lines of a deck file: one for each kind of action card, and one for each city.

import * as v from 'valibot';
import { faults } from '../../input/faults';
import {
  fields,
  listOfItems,
  tagged,
  textUpTo,
  wholeNumberIn,
  YES_OR_NO,
} from '../../input/schema';
import { BEST_WEATHER, ENERGY_SOURCES, EVENT_PICTURES } from '../../rules/carbon/cards';
import type { ActionCard, Deck, EnergySource, EventPicture, Fuel } from '../../rules/carbon/cards';
import { EFFECT_KINDS, EFFECTS, type Amounts } from '../../rules/carbon/effects';
import { cities as printCities, events, plants, resources } from '../../rules/carbon/print-cards';
import type { Terms } from '../../rules/carbon/terms';
import { figuresOf, PLANT_FIGURES, type Figures } from './plant-figures';

/** In a deck, and so in a row too: neighbouring rows of one kind are written as one. */
export const MOST_ACTION_CARDS = 120;
/** Of an action card or a city. */
export const LONGEST_CARD_NAME = 30;
/** The limits of a city's demand, and of its stars. */
export const CITY_FIGURE = { least: 1, most: 99 };

export interface ActionRow extends Figures {
  /** For an event, this is only its picture, and the name that it has if it is given none. */
  readonly card: `${EnergySource}-plant` | `${Fuel}-fuel` | EventPicture;
  readonly name?: string;
  /** Every event has them, and no other card. */
  readonly effects?: Amounts;
  /** One number for each copy: the weather on its back. */
  readonly backs: readonly number[];
  /** The copies that are for four players only. */
  readonly markedBacks?: readonly number[];
}

export interface CityRow {
  readonly name: string;
  readonly demand: number;
  readonly stars: number;
  readonly marked: boolean;
}

const FUELS = ['gas', 'nuclear'] as const;
const NAME = v.pipe(textUpTo(LONGEST_CARD_NAME), v.regex(/\S/, faults.value.blank));
const BACKS = listOfItems(wholeNumberIn(0, BEST_WEATHER), 0, MOST_ACTION_CARDS);
const COPIES = { backs: BACKS, markedBacks: v.optional(BACKS) };

function optionalFigures(limits: readonly [string, { least?: number; most: number }][]) {
  return Object.fromEntries(
    limits.map(([key, { least = 1, most }]) => [key, v.optional(wholeNumberIn(least, most))]),
  );
}

/** The form of a row, given the keys that plants and events have in some version of the file. */
export function actionRowSchema(
  plant: (source: EnergySource) => v.ObjectEntries,
  event: (picture: EventPicture) => v.ObjectEntries,
  common: v.ObjectEntries = {},
): v.GenericSchema {
  const forms = [
    ...ENERGY_SOURCES.map((source) => [`${source}-plant`, plant(source)] as const),
    ...FUELS.map((fuel) => [`${fuel}-fuel`, {}] as const),
    ...EVENT_PICTURES.map((picture) => [picture, event(picture)] as const),
  ];
  return tagged(
    'card',
    Object.fromEntries(forms.map(([card, own]) => [card, { ...common, ...own, ...COPIES }])),
  );
}

const AMOUNTS = fields(optionalFigures(EFFECT_KINDS.map((kind) => [kind, EFFECTS[kind]])));

export const ACTION_ROW = actionRowSchema(
  (source) => optionalFigures(Object.entries(PLANT_FIGURES[source])),
  () => ({ effects: AMOUNTS }),
  { name: v.optional(NAME) },
) as v.GenericSchema<unknown, ActionRow>;

export const CITY_ROW: v.GenericSchema<unknown, CityRow> = fields({
  name: NAME,
  demand: wholeNumberIn(CITY_FIGURE.least, CITY_FIGURE.most),
  stars: wholeNumberIn(CITY_FIGURE.least, CITY_FIGURE.most),
  marked: v.optional(YES_OR_NO, false),
});

/** The source of a plant's row, or `undefined` for any other. */
export function sourceOfRow({ card }: Pick<ActionRow, 'card'>): EnergySource | undefined {
  return ENERGY_SOURCES.find((source) => card === `${source}-plant`);
}

function printUnnamed(row: ActionRow): ActionCard[] {
  const { card, effects = {}, backs, markedBacks } = row;
  const source = sourceOfRow(row);
  if (source) return plants(source, backs, markedBacks);
  const fuel = FUELS.find((each) => card === `${each}-fuel`);
  if (fuel) return resources(fuel, backs, markedBacks);
  return events(card as EventPicture, effects, backs, markedBacks);
}

/** A row's copies. A plant's figures are not on the card: they are in `termsWith` its rows. */
export function printRow(row: ActionRow): ActionCard[] {
  const { name } = row;
  return printUnnamed(row).map((card) => (name ? { ...card, name } : card));
}

export function printDeck(actions: readonly ActionRow[], cities: readonly CityRow[]): Deck {
  // Several rows may be of one kind, so the copies are numbered across rows.
  const printed = new Map<string, number>();
  const nextId = (kind: string) => {
    printed.set(kind, (printed.get(kind) ?? 0) + 1);
    return `${kind}-${printed.get(kind)}`;
  };
  return {
    actions: actions.flatMap((row) =>
      printRow(row).map((card) => ({ ...card, id: nextId(row.card) })),
    ),
    cities: printCities(
      cities.map(({ marked, ...city }) => ({ ...city, fourPlayersOnly: marked })),
    ),
  };
}

type Face = Omit<ActionRow, 'backs'>;

function faceOf(card: ActionCard, terms: Terms): Face {
  const named = card.name && { name: card.name };
  switch (card.type) {
    case 'plant':
      return { card: `${card.source}-plant`, ...named, ...figuresOf(terms, card.source) };
    case 'resource':
      return { card: `${card.fuel}-fuel`, ...named };
    case 'event': {
      const effects = Object.fromEntries(card.effects.map(({ kind, amount }) => [kind, amount]));
      return { card: card.picture, ...named, effects };
    }
  }
}

/** Only neighbours share a row, which keeps the cards in the order that a seed deals from. */
export function rowsOf(deck: Deck, terms: Terms): { actions: ActionRow[]; cities: CityRow[] } {
  const runs: { face: Face; backs: number[]; marked: number[] }[] = [];
  for (const card of deck.actions) {
    const face = faceOf(card, terms);
    const last = runs.at(-1);
    const continues =
      JSON.stringify(last?.face) === JSON.stringify(face) &&
      (card.fourPlayersOnly || last?.marked.length === 0);
    if (!continues) runs.push({ face, backs: [], marked: [] });
    runs.at(-1)![card.fourPlayersOnly ? 'marked' : 'backs'].push(card.weather);
  }
  return {
    actions: runs.map(({ face, backs, marked }) => ({
      ...face,
      backs,
      ...(marked.length > 0 && { markedBacks: marked }),
    })),
    cities: deck.cities.map(({ name, demand, stars, fourPlayersOnly: marked }) => ({
      name,
      demand,
      stars,
      marked,
    })),
  };
}
