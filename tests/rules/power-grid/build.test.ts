import { expect, test } from 'vitest';
import { ALDERMARK } from '../../../src/rules/power-grid/aldermark';
import { routeCost, routeTo } from '../../../src/rules/power-grid/routes';
import { firstCities, ROAD, tableAt } from './table';

const paidFor = (table, seat, city) => table.play(seat, 'build', { city }).events[0].paid;

test('a first city costs 10, and later ones add their links each time that they are used', () => {
  const table = tableAt('building');
  expect([5, 8, 7].map((city) => paidFor(table, 2, city))).toEqual([10, 16, 12]);
  expect(table.refusal(2, 'build', { city: 5 })).toBe('already-connected');
  expect(table.refusal(2, 'build', { city: 0 })).toBe('cannot-afford');
});

test('building goes in reverse order, and nobody has to build', () => {
  const table = tableAt('building');
  expect(table.refusal(0, 'build', { city: 0 })).toBe('not-your-decision');
  table.play(2, 'stop-building');
  expect(table.deciders()).toEqual([1]);
});

test('each step opens one more house in a city, at 15 and then 20', () => {
  const players = [{ cities: [0, 1] }, { cities: [0] }];
  const at = (step) => tableAt('building', { players, step });
  expect(at(1).refusal(2, 'build', { city: 1 })).toBe('city-full');
  expect(at(2).refusal(2, 'build', { city: 0 })).toBe('city-full');
  expect([paidFor(at(2), 2, 1), paidFor(at(3), 2, 0), paidFor(at(3), 2, 2)]).toEqual([15, 20, 10]);
});

test('a route may pass through a full city', () => {
  const table = tableAt('building', { players: [{ cities: [1] }, {}, { cities: [0] }] });
  expect(paidFor(table, 2, 2)).toBe(14);
});

test('the cheapest route is taken, but never through a region that is out of play', () => {
  const shortCuts = [
    { from: 0, to: 10, cost: 3 },
    { from: 0, to: 21, cost: 0 },
  ];
  const land = { map: { ...ROAD, links: [...ROAD.links, ...shortCuts] }, regions: [0, 1, 2] };
  expect([routeCost(land, [1, 4], 11), routeTo(land, [1, 4], 11)]).toEqual([7, [1, 0, 10, 11]]);
  expect(routeCost(land, [0], 20)).toBe(23);
  expect(tableAt('building').refusal(2, 'build', { city: 21 })).toBe('not-in-play');
});

test('plants at or below a count of cities leave the market at once, again and again', () => {
  const table = tableAt('building', {
    players: [{}, {}, { cities: firstCities(11) }],
    plantMarket: [12, 20, 21, 22, 23, 24, 25, 26],
    deck: [11, 30, 31],
  });
  expect(table.play(2, 'build', { city: 11 }).revealed).toBe(true);
  expect(table.state).toMatchObject({ retired: [12, 11], deck: [31] });
});

test('a route starts at the nearer of two cities that a free link joins', () => {
  const [far, near, goal] = ['Twinlocks', 'Kingsmere', 'Tarnside'].map((name) =>
    ALDERMARK.cities.findIndex((city) => city.name === name),
  );
  const land = { map: ALDERMARK, regions: [...ALDERMARK.regions.keys()] };
  expect(routeTo(land, [far], goal)).toEqual([far, near, goal]);
  expect(routeTo(land, [far, near], goal)).toEqual([near, goal]);
});
