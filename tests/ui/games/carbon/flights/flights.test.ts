import { expect, test } from 'vitest';
import { DECK } from '../../../../../src/rules/power-failure/deck';
import { flightsBetween } from '../../../../../src/ui/games/carbon/flights/flights';
import { PLACES } from '../../../../../src/ui/games/carbon/flights/places';

const [card] = DECK.actions;
const moment = (actions, log) => ({ view: { turn: { number: 1, seat: 0, actions } }, log });
const opening = moment([], []);
const built = { type: 'plant-built', seat: 0, card, from: 'hand' };
const ends = (journeys) => journeys.map(({ from, to }) => [from[0], to[0]]);
const [inHand, onMat, cube] = [PLACES.card(card.id), PLACES.plants(0, card.source), PLACES.cube(0)];

test('an action sends its cube along with its card', () => {
  expect(ends(flightsBetween(opening, moment(['play'], [built]), 0))).toEqual([
    [cube, cube],
    [inHand, onMat],
  ]);
});

test('an undo brings them back the way that they went', () => {
  expect(ends(flightsBetween(moment(['play'], [built]), opening, 0))).toEqual([
    [cube, cube],
    [onMat, inHand],
  ]);
});

test('a city’s stars follow it to the seat that won it', () => {
  const won = { type: 'cities-won', seat: 1, cities: [{ id: 'city-1', demand: 5, stars: 3 }] };
  const stars = flightsBetween(opening, moment([], [won]), 0).filter(({ item }) => item.token);
  expect(ends(stars)).toEqual(Array(3).fill([PLACES.middle, PLACES.seat(1)]));
});

test('nothing flies when a replay leaps either way', () => {
  const later = moment([], Array(60).fill(built));
  expect(flightsBetween(opening, later, null)).toEqual([]);
  expect(flightsBetween(later, opening, null)).toEqual([]);
});
