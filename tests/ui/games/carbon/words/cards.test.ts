import { expect, test } from 'vitest';
import { TERMS } from '../../../../../src/rules/power-failure/terms';
import { cardText } from '../../../../../src/ui/games/carbon/words/cards';
import { powerFailureWords as words } from '../../../../../src/ui/games/power-failure/words/table';

const plant = (source) => ({ id: 'plant', weather: 0, type: 'plant', source });
const event = (effect) => ({ id: 'event', weather: 0, type: 'event', effect });

test.each([
  ['coal', 'Discard any 1 card and stack 3 blocks to make 6 energy.'],
  ['gas', 'Discard 1 gas fuel (or any 2 cards) and stack 2 blocks to make 4 energy.'],
  ['nuclear', 'Discard 2 nuclear fuel (or 1 nuclear fuel and any 2 cards) to make 5 energy.'],
])('a %s plant states every way to pay, its blocks and its energy', (source, rules) => {
  expect(cardText.rules(plant(source), TERMS, words)).toBe(rules);
});

test('a plant states the terms of the game that it is in', () => {
  const coal = { ...TERMS.plants.coal, blocks: 1, energy: 9 };
  const terms = { ...TERMS, plants: { ...TERMS.plants, coal } };
  expect(cardText.rules(plant('coal'), terms, words)).toContain('stack 1 block to make 9 energy');
});

test.each([
  { kind: 'saving-rewards', discount: 7, takes: 8 },
  { kind: 'summit', draws: 7 },
  { kind: 'carbon-capture', blocks: 7 },
  { kind: 'combined-cycle', energy: 7 },
  { kind: 'insurance', draws: 7 },
  { kind: 'windfall-tax', discards: 7, draws: 8 },
  { kind: 'emissions-audit', blocks: 7 },
  { kind: 'power-purchase', mostEnergy: 7, draws: 8 },
])('$kind states every figure of its effect', ({ kind, ...figures }) => {
  const stated = cardText
    .rules(event({ kind, ...figures }), TERMS, words)
    .match(/\d+/g)
    .map(Number);
  expect(stated).toEqual(expect.arrayContaining(Object.values(figures)));
});

test('Insurance speaks of a missed turn only where a collapse costs one', () => {
  const rules = (terms) => cardText.rules(event({ kind: 'insurance', draws: 3 }), terms, words);
  expect(rules(TERMS)).not.toContain('miss');
  expect(rules({ ...TERMS, culpritMissesTurn: true })).toContain('miss no turn');
});

test('a city mentions its printed demand only when an event has lowered it', () => {
  const city = { id: 'city-1', name: 'Thistle End', demand: 5, stars: 1 };
  expect(cardText.describeCity(city)).toBe('Thistle End. Demands 5 energy. Worth 1 star.');
  expect(cardText.describeCity(city, 4)).toContain('Demands 4 energy, down from 5.');
});
