// Anything that a person can make, out to the limits of each format.

import fc from 'fast-check';
import { deckFileOf, MOST_CITIES } from '../../src/games/carbon/deck-file';
import { LONGEST_CARD_NAME, MOST_ACTION_CARDS } from '../../src/games/carbon/deck-rows';
import { CATALOGUE, TOWER_GAME_IDS } from '../../src/games/catalogue';
import * as mapLimits from '../../src/games/power-grid/map-file';
import { HAND_LEVELS } from '../../src/hands/hand';
import { LONGEST_NAME } from '../../src/input/schema';
import { LARGEST_SEED } from '../../src/input/typed-values';
import { FACES } from '../../src/physics/block';
import { FACE_RULES } from '../../src/physics/preset';
import {
  BUMP_RANGES,
  HANDICAP_RANGES,
  MOST_STARTING_BLOCKS,
  SHAPE_RANGES,
} from '../../src/physics/setting-ranges';
import { builtInDeck } from '../decks';
import { eventFaces } from '../games/carbon/random-decks';

/** Either end as often as anything between. */
const wholeIn = (min, max) => fc.oneof(fc.constantFrom(min, max), fc.integer({ min, max }));

/** Adding 0 turns -0, which JSON cannot hold, into 0. */
const numberIn = ({ least: min, most: max }) =>
  fc
    .oneof(fc.constantFrom(min, max), fc.double({ min, max, noNaN: true }))
    .map((value) => value + 0);

const numbersIn = (ranges) =>
  Object.fromEntries(Object.entries(ranges).map(([key, range]) => [key, numberIn(range)]));

const listOf = (item, least, most) =>
  wholeIn(least, most).chain((length) => fc.array(item, { minLength: length, maxLength: length }));

/** What JSON, its comments, our layout of it and sheets give a meaning to, and what Unicode rewrites. */
const AWKWARD = [...'"\\{}[],:/*=\';<&\t\r \n\u2028\u0000\ufeff\u0958e\u0301塔🗼'];

/** A cut may leave half of a character, as it does in a text field. */
const textUpTo = (length) =>
  fc
    .oneof(
      listOf(fc.constantFrom(...AWKWARD), 0, length).map((letters) => letters.join('')),
      fc.string({ unit: 'binary' }),
    )
    .map((text) => text.slice(0, length));

const { thickness, timeLimit, ...eitherShape } = numbersIn(SHAPE_RANGES);
const SIDE = { ...eitherShape, timeLimit: fc.option(timeLimit) };
const plain = (model) => fc.record(model, { noNullPrototype: true });

const fullPresets = plain({
  name: textUpTo(LONGEST_NAME),
  hex: plain({
    ...SIDE,
    thickness,
    start: listOf(fc.constantFrom(...FACES), 1, MOST_STARTING_BLOCKS),
    faces: fc.constantFrom(...FACE_RULES),
  }),
  cube: plain(SIDE).map((side) => ({ ...side, start: [], faces: 'any', thickness: 1 })),
  bumps: plain(numbersIn(BUMP_RANGES)),
});

export const presets = fc
  .tuple(fullPresets, fc.constantFrom({}, { hex: null }, { cube: null }))
  .map(([preset, lacking]) => ({ ...preset, ...lacking }));

const FEWEST_CITIES = 5;

const BUILT_IN_DECKS = Object.fromEntries(
  await Promise.all(TOWER_GAME_IDS.map(async (game) => [game, await builtInDeck(game)])),
);

/** Every kind of event, the ones that a built-in deck lacks too. */
/** The built-in cards, which make it playable, after two rows of one kind that may fill the deck. */
export function deckFiles(game) {
  const builtIn = deckFileOf(BUILT_IN_DECKS[game]);
  const room = MOST_ACTION_CARDS - BUILT_IN_DECKS[game].cards.actions.length;
  const city = plain({
    name: textUpTo(LONGEST_CARD_NAME - 1).map((name) => `C${name}`),
    demand: wholeIn(1, 16),
    stars: wholeIn(1, 99),
  });
  return plain({
    name: textUpTo(LONGEST_NAME),
    row: fc.oneof(fc.constantFrom(...builtIn.actions), eventFaces),
    backs: listOf(wholeIn(0, 2), 0, room),
    cities: listOf(city, FEWEST_CITIES, MOST_CITIES),
  }).map(({ name, row: { markedBacks: _marked, ...row }, backs, cities }) => {
    const halves = [0, 1].map((half) => ({
      ...row,
      backs: backs.filter((_, card) => card % 2 === half),
    }));
    return { ...builtIn, name, cities, actions: [...halves, ...builtIn.actions] };
  });
}

const { REGIONS, CITIES_A_REGION, MOST_LINKS, DEAREST_LINK, LONGEST_PLACE_NAME } = mapLimits;
/** With this many in every region, a map of the fewest regions makes a game for three. */
const ENOUGH_CITIES = 7;
const FURTHEST = 100_000;

/** Each city is linked to the one before it and, while there is room, to the one before that. */
export const mapFiles = plain({
  name: textUpTo(LONGEST_NAME),
  sizes: listOf(wholeIn(ENOUGH_CITIES, CITIES_A_REGION.most), REGIONS.fewest, REGIONS.most),
  word: textUpTo(LONGEST_PLACE_NAME),
  y: numberIn({ least: -FURTHEST, most: FURTHEST }),
  cost: wholeIn(0, DEAREST_LINK),
}).map(({ name, sizes, word, y, cost }) => {
  const named = (number) => `${number}.${word}`.normalize().slice(0, LONGEST_PLACE_NAME);
  let count = 0;
  const nextCity = () => ({ name: named(count), x: FURTHEST - count++, y });
  const regions = sizes.map((length, region) => ({
    name: named(region),
    cities: Array.from({ length }, nextCity),
  }));
  const linksOver = (gap) =>
    Array.from({ length: count - gap }, (_, city) => ({
      from: named(city),
      to: named(city + gap),
      cost,
    }));
  const links = [...linksOver(1), ...linksOver(2)].slice(0, MOST_LINKS);
  return { kind: 'map', version: 1, name, regions, links };
});

const seat = plain({
  player: fc.constant('random'),
  name: textUpTo(LONGEST_NAME),
  hand: fc.constantFrom(...HAND_LEVELS),
  handicap: plain(numbersIn(HANDICAP_RANGES)),
});

/** A table of bots. */
export function setups(game, { fewestSeats, mostSeats } = CATALOGUE[game]) {
  return plain({
    game: fc.constant(game),
    seats: listOf(seat, fewestSeats, mostSeats),
    preset: fullPresets,
    seed: wholeIn(0, LARGEST_SEED),
  });
}
