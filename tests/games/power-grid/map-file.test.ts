import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  checkMap,
  checkMapSeats,
  mapFileOf,
  MAP_FORMAT,
} from '../../../src/games/power-grid/map-file';
import { ALDERMARK } from '../../../src/rules/power-grid/aldermark';
import { regionChoices, seatCountsFor } from '../../../src/rules/power-grid/regions';
import { roadThrough } from '../../rules/power-grid/table';

/** By the regions of their two ends. */
function keepLinks(file, keeps) {
  const homeOf = (name) =>
    file.regions.findIndex(({ cities }) => cities.some((city) => city.name === name));
  file.links = file.links.filter(({ from, to }) => keeps(homeOf(from), homeOf(to)));
}

function edited(edit) {
  const file = mapFileOf(ALDERMARK);
  edit(file);
  return () => checkMap(file);
}

test('the built-in map comes back from its text, which has a line for each city and link', () => {
  const text = MAP_FORMAT.write(ALDERMARK);
  expect(checkMap(JSON.parse(text))).toEqual(ALDERMARK);
  expect(text.match(/^ *\{ .* \},?$/gm)).toHaveLength(42 + ALDERMARK.links.length);
});

test('a file of version 1 opens', () => {
  const map = checkMap(JSON.parse(readFileSync('tests/fixtures/map-v1.json', 'utf8')));
  expect([map.name, map.cities.length, map.links.length]).toEqual(['Aldermark', 42, 85]);
});

test.each([
  [
    (map) => (map.links[0].to = 'Northwik'),
    /links\[0\].*no region has a city "Northwik"; did you mean "Northwick"/,
  ],
  [(map) => (map.links[0].to = 'Gullhaven'), /links\[0\].*two different cities/],
  [
    (map) => (map.links[0].cost = -1),
    /links\[0\], "Gullhaven" to "Northwick": cost: must be a whole number/,
  ],
  [(map) => map.links.push({ from: 'Northwick', to: 'Gullhaven', cost: 1 }), /linked twice/],
  [
    (map) => (map.regions[1].cities[2].name = 'Skarra'),
    /"High Fells": cities\[2\], "Skarra": name: another/,
  ],
  [(map) => (map.regions[1].name = 'Skerry Coast'), /regions\[1\].*another region/],
  [(map) => Object.assign(map.regions[0].cities[1], { x: 90, y: 130 }), /"Northwick": x, y/],
  [
    (map) => map.regions[2].cities.splice(0),
    /"Pinewold": cities: must have 1 to 20 entries, not 0/,
  ],
  [(map) => map.regions.splice(2), /regions: must have 3 to 12 entries/],
  [(map) => (map.links[3] = null), /links\[3\]: must be an object/],
  [
    (map) => (map.links = map.links.filter(({ from, to }) => from !== 'Eyrie' && to !== 'Eyrie')),
    /links: no links lead .* to "Eyrie"/,
  ],
  [
    (map) => keepLinks(map, (home, other) => home === other),
    /no game can be played.*no links lead from "Gullhaven" to "\w+"/,
  ],
])('an inconsistent map is refused by name (%#)', (edit, message) => {
  expect(edited(edit)).toThrow(message);
});

test('a map with small regions loads, and offers the sets that have cities enough', () => {
  const map = checkMap(mapFileOf(roadThrough([8, 7, 6, 7, 5, 7])));
  expect(regionChoices(map, 2)).toEqual([[0, 1, 2]]);
  expect(regionChoices(map, 3)).toHaveLength(4);
  expect(seatCountsFor(map)).toEqual([2, 3, 4, 5, 6]);
});

test('a region that hangs together only through a neighbour is played only with that neighbour', () => {
  const road = roadThrough([7, 7, 7, 7, 7]);
  const cities = road.cities.with(0, { ...road.cities[0], region: 2 });
  const map = checkMap(mapFileOf({ ...road, cities }));
  expect(regionChoices(map, 3)).toEqual([[0, 1, 2]]);
});

test('a map with an island loads, and the island is never played', () => {
  const map = edited((file) => keepLinks(file, (home, other) => (home === 5) === (other === 5)))();
  expect(new Set(regionChoices(map, 3).flat())).toEqual(new Set([0, 1, 2, 3, 4]));
});

test('a map is refused if it is too small for any game, or for the players at hand', () => {
  expect(() => checkMap(mapFileOf(roadThrough([6, 5, 5])))).toThrow(/3 regions.*17 cities$/);
  const map = checkMap(mapFileOf(roadThrough([6, 6, 5])));
  expect(seatCountsFor(map)).toEqual([3]);
  expect(() => checkMapSeats(map, 4)).toThrow(/4 players need 4 regions.*22 cities/);
});

test('a link finds its city however the accent was typed', () => {
  const text = MAP_FORMAT.write(ALDERMARK)
    .replace('Eyrie', 'Eyri\u00e9')
    .replaceAll('"Eyrie"', '"Eyrie\u0301"');
  expect(checkMap(JSON.parse(text)).links).toEqual(ALDERMARK.links);
});

test('a name is refused if it would be too long once written', () => {
  expect(edited((map) => (map.regions[0].name = '\u0958'.repeat(30)))).toThrow(/name: .*30/);
});
