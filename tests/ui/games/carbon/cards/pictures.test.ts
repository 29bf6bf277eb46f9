import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DECK as POWER_FAILURE } from '../../../../../src/rules/power-failure/deck';
import { DECK as POWER_ON } from '../../../../../src/rules/power-on/deck';
import {
  backPicture,
  cardPicture,
  cityPicture,
  litCityPicture,
} from '../../../../../src/ui/games/carbon/cards/pictures';

const actions = [...POWER_FAILURE.actions, ...POWER_ON.actions];
const cities = [...POWER_FAILURE.cities, ...POWER_ON.cities];
const strangers = [1, 10, 40].flatMap((demand) =>
  ['鹿港 1', '鹿港 2'].map((name) => ({ ...cities[0], name, demand })),
);

const drawingAt = (address) => readFileSync(`.${new URL(address, 'file:///').pathname}`, 'utf8');
const kindOf = (card) => `${card.type} ${card.source ?? card.fuel ?? card.picture}`;

test('no two cities, plant types, fuels or events of the tower games share a drawing', () => {
  const kinds = new Map(actions.map((card) => [kindOf(card), cardPicture(card)]));
  const drawings = [...kinds.values(), ...cities.map(cityPicture)].map(drawingAt);
  expect(new Set(drawings).size).toBe(kinds.size + cities.length);
});

test('every built-in city was drawn for its name', () => {
  expect(cities.filter((city) => !cityPicture(city).includes('/cities/'))).toEqual([]);
});

test('every action card has a picture on its back', () => {
  expect(actions.filter((card) => !backPicture(card.weather))).toEqual([]);
});

test('a city that nobody drew gets a picture by its size and its name', () => {
  expect(strangers.map((city) => cityPicture(city).match(/(\w+)-\d\.svg/)[1])).toEqual(
    ['village', 'town', 'metropolis'].flatMap((size) => [size, size]),
  );
  expect(new Set(strangers.map(cityPicture)).size).toBe(strangers.length);
});

test('the address of a lit city targets a drawing with windows to light', () => {
  for (const address of [...cities, ...strangers].map(litCityPicture)) {
    const drawing = drawingAt(address);
    expect(drawing).toContain(`id="${address.split('#')[1]}"`);
    expect(drawing).toContain(':target .window');
    expect(drawing).toContain('class="window"');
  }
});
