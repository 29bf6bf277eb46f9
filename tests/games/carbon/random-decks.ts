// Deck files of any figures and any events that the format allows, drawn from its own data.

import fc from 'fast-check';
import { PLANT_FIGURES } from '../../../src/games/carbon/plant-figures';
import { ENERGY_SOURCES, EVENT_PICTURES } from '../../../src/rules/carbon/cards';
import {
  EFFECT_KINDS,
  EFFECTS,
  effectsOf,
  eventFault,
  MOST_EFFECTS,
} from '../../../src/rules/carbon/effects';
import { TOWER_GAMES } from '../../rules/carbon/tower-games';

const plain = (fields) => fc.record(fields, { noNullPrototype: true });
const within = ({ least = 1, most }) => fc.integer({ min: least, max: most });
const figuresIn = (limits) =>
  Object.fromEntries(Object.entries(limits).map(([key, range]) => [key, within(range)]));

export const eventFaces = plain({
  card: fc.constantFrom(...EVENT_PICTURES),
  effects: fc
    .shuffledSubarray([...EFFECT_KINDS], { minLength: 1, maxLength: MOST_EFFECTS })
    .chain((kinds) => plain(figuresIn(Object.fromEntries(kinds.map((k) => [k, EFFECTS[k]])))))
    .filter((amounts) => !eventFault(effectsOf(amounts))),
});

const backs = (most) => fc.array(fc.nat(2), { maxLength: most, size: 'max' });
const rowOf = (face, most) =>
  fc.tuple(face, backs(most)).map(([own, list]) => ({ ...own, backs: list }));

const plantRows = ENERGY_SOURCES.map((source) =>
  rowOf(plain({ card: fc.constant(`${source}-plant`), ...figuresIn(PLANT_FIGURES[source]) }), 9),
);
const fuelRows = ['gas-fuel', 'nuclear-fuel'].map((card) => rowOf(fc.constant({ card }), 12));
const eventRows = fc.array(rowOf(eventFaces, 8), { maxLength: 8, size: 'max' });

const cityRows = fc.constantFrom(3, 10, 20, 30, 40, 60, 99).chain((most) => {
  const city = { name: fc.constant('Town'), demand: within({ most }), stars: within({ most: 99 }) };
  return fc.array(plain(city), { minLength: 3, maxLength: 14, size: 'max' });
});

/** Those that make a game, with no warning. */
export const validDeckFiles = plain({
  game: fc.constantFrom(...Object.keys(TOWER_GAMES)),
  actions: fc.tuple(...plantRows, ...fuelRows, eventRows).map((rows) => rows.flat()),
  cities: cityRows,
})
  .map((file) => ({ kind: 'deck', version: 2, name: 'Random', ...file }))
  .filter((file) => TOWER_GAMES[file.game].file.faults(file).length === 0)
  .filter((file) => TOWER_GAMES[file.game].file.warnings(file).length === 0);
