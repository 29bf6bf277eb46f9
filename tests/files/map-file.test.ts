import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkMap, mapFileOf, mapText } from '../../src/files/map-file';
import { ALDERMARK } from '../../src/rules/power-grid/aldermark';

const joins = (city) => (link) => link.from === city || link.to === city;

function edited(edit) {
  const file = mapFileOf(ALDERMARK);
  edit(file);
  return () => checkMap(file);
}

test('the built-in map comes back from its text, which has a line for each city and link', () => {
  const text = mapText(ALDERMARK);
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
  [(map) => map.regions[2].cities.pop(), /"Pinewold": cities: must have 7 to 12 entries, not 6/],
  [(map) => map.regions.splice(4), /regions: must have 5 to 8 entries/],
  [(map) => (map.links[3] = null), /links\[3\]: must be an object/],
  [
    (map) => (map.links = map.links.filter((link) => !joins('Eyrie')(link))),
    /"High Fells".*to "Eyrie" within/,
  ],
])('an inconsistent map is refused by name (%#)', (edit, message) => {
  expect(edited(edit)).toThrow(message);
});

test('a region that no link leaves is refused by name', () => {
  const check = edited((map) => {
    const inside = (name) => map.regions[5].cities.some((city) => city.name === name);
    map.links = map.links.filter(({ from, to }) => inside(from) === inside(to));
  });
  expect(check).toThrow('from "Gullhaven" to "Barleycross": the map is disconnected');
});

test('a link finds its city however the accent was typed', () => {
  const text = mapText(ALDERMARK)
    .replace('Eyrie', 'Eyri\u00e9')
    .replaceAll('"Eyrie"', '"Eyrie\u0301"');
  expect(checkMap(JSON.parse(text)).links).toEqual(ALDERMARK.links);
});
