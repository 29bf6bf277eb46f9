import { expect, test } from 'vitest';
import { ALDERMARK } from '../../../src/rules/power-grid/aldermark';

const { regions, cities, links } = ALDERMARK;
const regionsOf = ({ from, to }) => [cities[from].region, cities[to].region];
const meanCost = (some) => some.reduce((sum, { cost }) => sum + cost, 0) / some.length;

test('six regions of seven cities, in nine neighbouring pairs', () => {
  const sizes = regions.map((_, id) => cities.filter(({ region }) => region === id).length);
  expect(sizes).toEqual(Array(6).fill(7));
  const borders = links.map(regionsOf).filter(([one, other]) => one !== other);
  expect(new Set(borders.map((pair) => pair.toSorted((a, b) => a - b).join())).size).toBe(9);
});

test('its links cost what those of the printed maps do', () => {
  const costs = links.map(({ cost }) => cost);
  expect([costs.length, costs.filter((cost) => cost === 0).length]).toEqual([85, 3]);
  expect([Math.max(...costs), Math.round(meanCost(links))]).toEqual([28, 11]);
  const within = regions.map((_, id) =>
    Math.round(meanCost(links.filter((link) => regionsOf(link).every((region) => region === id)))),
  );
  expect([Math.min(...within), Math.max(...within)]).toEqual([5, 16]);
});
