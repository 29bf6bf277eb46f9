import * as v from 'valibot';
import { CATALOGUE, GAME_IDS, type GameId } from '../games/catalogue';
import type { Cards } from '../games/game';
import { faults } from '../input/faults';
import { faultAt, placeOfRow, quote, within, type InputError } from '../input/input-error';
import {
  checked,
  checkHeading,
  fields,
  isRecord,
  listOfItems,
  oneOf,
  textUpTo,
  wholeNumberIn,
} from '../input/schema';
import type { NamedDeck } from '../match/setup';
import type { DeckFault } from '../rules/carbon/deck-fault';
import {
  checkActionRow,
  CITY_ROW,
  MOST_ACTION_CARDS,
  printDeck,
  rowsOf,
  type ActionRow,
} from './deck-rows';
import { LONGEST_NAME } from './preset-file';

const DECK_VERSION = 1;
export const MOST_CITIES = 30;

const DECK_FILE = fields({
  kind: v.literal('deck'),
  version: wholeNumberIn(1, DECK_VERSION),
  game: oneOf(GAME_IDS),
  name: textUpTo(LONGEST_NAME),
  actions: listOfItems(v.unknown(), 1, MOST_ACTION_CARDS),
  cities: listOfItems(v.unknown(), 1, MOST_CITIES),
});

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
      return faultAt('actions', faults.deck.tooFewActions(seats, fault.needed, fault.count));
    case 'too-few-cities':
      return faultAt('cities', faults.deck.tooFewCities(seats, fault.needed, fault.count));
    case 'no-plants':
      return faultAt('actions', faults.deck.noPlants(seats));
    case 'no-fuel': {
      const index = actions.findIndex(({ card }) => card === `${fault.source}-plant`);
      const cause = faults.deck.noFuel(seats, quote(`${fault.source}-fuel`));
      return faultAt(placeOf('actions', actions, index), faults.at('card', cause), ['card']);
    }
    case 'out-of-reach': {
      const index = Number(fault.city.id.replace('city-', '')) - 1;
      const cause = faults.deck.outOfReach(seats, fault.city.demand, fault.energy);
      return faultAt(placeOf('cities', cities, index), faults.at('demand', cause), ['demand']);
    }
  }
}

async function cardsOf(game: GameId): Promise<Cards> {
  const { cards } = await CATALOGUE[game].load();
  if (!cards) throw faultAt('game', faults.deck.fixed(game));
  return cards;
}

/** With `game`, a deck for any other is refused. */
export async function checkDeck(value: unknown, game?: GameId): Promise<NamedDeck> {
  checkHeading(value, 'deck', DECK_VERSION);
  const file = checked(DECK_FILE, value);
  if (game && file.game !== game) throw faultAt('game', faults.deck.otherGame(file.game, game));
  const { marksActions, fault: faultOf } = await cardsOf(file.game);
  const actions = file.actions.map((row, index) =>
    within(placeOf('actions', file.actions, index), () => checkActionRow(row, marksActions)),
  );
  const cities = file.cities.map((row, index) =>
    within(placeOf('cities', file.cities, index), () => checked(CITY_ROW, row)),
  );
  const cards = printDeck(actions, cities);
  const { length } = cards.actions;
  if (length > MOST_ACTION_CARDS) {
    throw faultAt('actions', faults.deck.tooManyActions(MOST_ACTION_CARDS, length));
  }
  const fault = faultOf(cards);
  if (fault) throw complaintOf(fault, actions, cities);
  return { game: file.game, name: file.name, cards };
}

export async function builtInDeck(game: GameId): Promise<NamedDeck> {
  return { game, name: 'Built-in', cards: (await cardsOf(game)).builtIn };
}

/** A deck as its file holds it. */
export function deckFileOf({ game, name, cards }: NamedDeck) {
  return { kind: 'deck', version: DECK_VERSION, game, name, ...rowsOf(cards) } as const;
}

/** The file as text to be filled in by hand: one line for each kind of card, and for each city. */
export function deckText(deck: NamedDeck): string {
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
