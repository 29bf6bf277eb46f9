// The lines of a deck file: one for each kind of action card, and one for each city.

import * as v from 'valibot';
import { faults } from '../../input/faults';
import { faultAt } from '../../input/input-error';
import {
  checked,
  fields,
  listOfItems,
  tagged,
  textUpTo,
  wholeNumberIn,
  YES_OR_NO,
} from '../../input/schema';
import { ENERGY_SOURCES } from '../../rules/carbon/cards';
import type { ActionCard, Deck, Effect, EventKind } from '../../rules/carbon/cards';
import { cities as printCities, events, plants, resources } from '../../rules/carbon/print-cards';
import { deckFaults } from './words/faults';

/** In a deck, and so in a row too: neighbouring rows of one kind are written as one. */
export const MOST_ACTION_CARDS = 120;
export const LONGEST_CITY_NAME = 30;

const BACKS = listOfItems(wholeNumberIn(0, 2), 0, MOST_ACTION_CARDS);

const FIGURES = {
  'saving-rewards': { discount: wholeNumberIn(1, 10), takes: wholeNumberIn(0, 3) },
  summit: { draws: wholeNumberIn(1, 6) },
  'carbon-capture': { blocks: wholeNumberIn(1, 12) },
  'combined-cycle': { energy: wholeNumberIn(1, 10) },
  insurance: { draws: wholeNumberIn(1, 6) },
  'windfall-tax': { discards: wholeNumberIn(1, 6), draws: wholeNumberIn(0, 6) },
  'emissions-audit': { blocks: wholeNumberIn(1, 6) },
  'power-purchase': { mostEnergy: wholeNumberIn(1, 10), draws: wholeNumberIn(0, 3) },
  'fast-track': {},
} satisfies Record<EventKind, v.ObjectEntries>;

const FUELS = ['gas', 'nuclear'] as const;

const PLAIN_CARDS = [
  ...ENERGY_SOURCES.map((source) => `${source}-plant`),
  ...FUELS.map((fuel) => `${fuel}-fuel`),
];

const FACES = [...PLAIN_CARDS.map((card) => [card, {}] as const), ...Object.entries(FIGURES)];
const COPIES = { backs: BACKS, markedBacks: v.optional(BACKS) };
const ACTION_ROW = tagged(
  'card',
  Object.fromEntries(FACES.map(([card, own]) => [card, { ...own, ...COPIES }])),
);

/** An event's row also has the figures of its effect. */
export interface ActionRow {
  readonly card: string;
  readonly backs: readonly number[];
  readonly markedBacks?: readonly number[];
}

export const CITY_ROW = fields({
  name: v.pipe(textUpTo(LONGEST_CITY_NAME), v.regex(/\S/, faults.value.blank)),
  demand: wholeNumberIn(1, 99),
  stars: wholeNumberIn(1, 99),
  marked: v.optional(YES_OR_NO, false),
});

type CityRow = v.InferOutput<typeof CITY_ROW>;

export function checkActionRow(value: unknown, mayBeMarked: boolean): ActionRow {
  const row = checked(ACTION_ROW, value);
  if (!mayBeMarked && row.markedBacks?.length) throw faultAt('markedBacks', deckFaults.noMarks);
  return row;
}

function printRow({ card, backs, markedBacks, ...figures }: ActionRow): ActionCard[] {
  const source = ENERGY_SOURCES.find((each) => card === `${each}-plant`);
  if (source) return plants(source, backs, markedBacks);
  const fuel = FUELS.find((each) => card === `${each}-fuel`);
  if (fuel) return resources(fuel, backs, markedBacks);
  return events({ kind: card, ...figures } as Effect, backs, markedBacks);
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

function faceOf(card: ActionCard): { card: string } {
  if (card.type === 'plant') return { card: `${card.source}-plant` };
  if (card.type === 'resource') return { card: `${card.fuel}-fuel` };
  const { kind, ...figures } = card.effect;
  return { card: kind, ...figures };
}

/** Only neighbours share a row, which keeps the cards in the order that a seed deals from. */
export function rowsOf(deck: Deck): { actions: ActionRow[]; cities: CityRow[] } {
  const runs: { face: { card: string }; backs: number[]; marked: number[] }[] = [];
  for (const card of deck.actions) {
    const face = faceOf(card);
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
