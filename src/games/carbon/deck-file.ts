import * as v from 'valibot';
import { faults } from '../../input/faults';
import { faultAt, placeOfRow, quote, within, type InputError } from '../../input/input-error';
import {
  checked,
  checkHeading,
  fields,
  isRecord,
  listOfItems,
  LONGEST_NAME,
  oneOf,
  textUpTo,
  wholeNumberIn,
} from '../../input/schema';
import type { Deck } from '../../rules/carbon/cards';
import type { DeckFault } from '../../rules/carbon/deck-fault';
import type { CarbonRules } from '../../rules/carbon/rules';
import type { FileFormat } from '../game';
import {
  checkActionRow,
  CITY_ROW,
  MOST_ACTION_CARDS,
  printDeck,
  rowsOf,
  type ActionRow,
} from './deck-rows';
import { deckFaults } from './words/faults';

const DECK_VERSION = 1;
const DECK_GAMES = ['power-failure', 'power-on'] as const;
export const MOST_CITIES = 30;

const DECK_FILE = fields({
  kind: v.literal('deck'),
  version: wholeNumberIn(1, DECK_VERSION),
  game: oneOf(DECK_GAMES),
  name: textUpTo(LONGEST_NAME),
  actions: listOfItems(v.unknown(), 1, MOST_ACTION_CARDS),
  cities: listOfItems(v.unknown(), 1, MOST_CITIES),
});

export interface NamedDeck {
  readonly game: (typeof DECK_GAMES)[number];
  readonly name: string;
  readonly cards: Deck;
}

export interface BuiltInDeck extends Omit<NamedDeck, 'name'> {
  /** Whether action cards can be marked for four players, as cities can. */
  readonly marksActions: boolean;
}

function placeOf(list: 'actions' | 'cities', rows: readonly unknown[], index: number): string {
  const row = rows[index];
  return placeOfRow(list, index, isRecord(row) ? [row.card ?? row.name] : []);
}

function complaintOf(
  fault: DeckFault,
  actions: readonly ActionRow[],
  cities: readonly unknown[],
): InputError {
  const { seats } = fault;
  switch (fault.fault) {
    case 'too-few-actions':
      return faultAt('actions', deckFaults.tooFewActions(seats, fault.needed, fault.count));
    case 'too-few-cities':
      return faultAt('cities', deckFaults.tooFewCities(seats, fault.needed, fault.count));
    case 'no-plants':
      return faultAt('actions', deckFaults.noPlants(seats));
    case 'no-fuel': {
      const index = actions.findIndex(({ card }) => card === `${fault.source}-plant`);
      const cause = deckFaults.noFuel(seats, quote(`${fault.source}-fuel`));
      return faultAt(placeOf('actions', actions, index), faults.at('card', cause), ['card']);
    }
    case 'out-of-reach': {
      const index = Number(fault.city.id.replace('city-', '')) - 1;
      const cause = deckFaults.outOfReach(seats, fault.city.demand, fault.energy);
      return faultAt(placeOf('cities', cities, index), faults.at('demand', cause), ['demand']);
    }
  }
}

function checkDeck(value: unknown, rules: CarbonRules, { game, marksActions }: BuiltInDeck) {
  checkHeading(value, 'deck', DECK_VERSION);
  const file = checked(DECK_FILE, value);
  if (file.game !== game) throw faultAt('game', deckFaults.otherGame(file.game, game));
  const actions = file.actions.map((row, index) =>
    within(placeOf('actions', file.actions, index), () => checkActionRow(row, marksActions)),
  );
  const cities = file.cities.map((row, index) =>
    within(placeOf('cities', file.cities, index), () => checked(CITY_ROW, row)),
  );
  const cards = printDeck(actions, cities);
  const { length } = cards.actions;
  if (length > MOST_ACTION_CARDS) {
    throw faultAt('actions', deckFaults.tooManyActions(MOST_ACTION_CARDS, length));
  }
  const fault = rules.deckFault(cards);
  if (fault) throw complaintOf(fault, actions, cities);
  return { game, name: file.name, cards };
}

/** A deck as its file holds it. */
export function deckFileOf({ game, name, cards }: NamedDeck) {
  return { kind: 'deck', version: DECK_VERSION, game, name, ...rowsOf(cards) } as const;
}

/** The file as text to be filled in by hand: one line for each kind of card, and for each city. */
function deckText(deck: NamedDeck): string {
  const { actions, cities, ...heading } = deckFileOf(deck);
  const line = (row: object) => JSON.stringify(row, null, 1).replaceAll(/\n */g, ' ');
  const list = (rows: readonly object[]) => `[\n    ${rows.map(line).join(',\n    ')}\n  ]`;
  const entries = [
    ...Object.entries(heading).map(([key, value]) => `"${key}": ${JSON.stringify(value)}`),
    `"actions": ${list(actions)}`,
    `"cities": ${list(cities)}`,
  ];
  return `{\n  ${entries.join(',\n  ')}\n}\n`;
}

function describe({ game, name, cards }: NamedDeck) {
  const [actions, cities] = [cards.actions.length, cards.cities.length];
  return {
    facts: { game, name, actions, cities },
    lines: [`A deck, ${quote(name)}, for ${game}: ${actions} action cards and ${cities} cities.`],
  };
}

export function deckFormat(rules: CarbonRules, builtIn: BuiltInDeck): FileFormat<NamedDeck> {
  return {
    builtIn: { game: builtIn.game, name: 'Built-in', cards: builtIn.cards },
    read: (file) => checkDeck(file, rules, builtIn),
    write: deckText,
    describe,
  };
}
