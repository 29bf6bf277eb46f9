import { expect, test } from 'vitest';
import { MEASURES, medalsWon } from '../../../src/solo/challenges/medals';
import { tower } from '../../../src/solo/challenges/towers';

const WON = { winners: [0], scores: [9, 4, 6] };
const attempt = (parts) => ({
  log: [],
  tower: [],
  towerSettings: { shape: 'cube', thickness: 1 },
  result: WON,
  ...parts,
});
const stood = (seat) => ({ type: 'block-stacked', seat });
const fell = (seat) => ({ type: 'tower-collapsed', seat });

// prettier-ignore
const GOAL = [['stacked', 2], ['topples', 0], ['lead', 3]];

test('a medal is won only with those before it, and only at the end', () => {
  expect(medalsWon(GOAL, attempt({ log: [stood(0), stood(0)] }))).toBe(3);
  expect(medalsWon(GOAL, attempt({ log: [stood(0), stood(0), fell(0)] }))).toBe(1);
  expect(medalsWon(GOAL, attempt({ log: [stood(0), stood(1)] }))).toBe(0);
  expect(medalsWon(GOAL, attempt({ log: [stood(0), stood(0)], result: null }))).toBe(0);
});

test('blocks and falls are the player’s own, and a bump is nobody’s', () => {
  const played = attempt({ log: [stood(0), stood(1), fell(0), fell(1), fell(1), fell(null)] });
  const of = (measure) => MEASURES[measure](played);
  expect(['stacked', 'blocks', 'topples', 'rivalTopples'].map(of)).toEqual([1, 2, 1, 2]);
});

test('a lead is over the best rival, and needs an outright win', () => {
  expect(MEASURES.lead(attempt())).toBe(3);
  expect(MEASURES.lead(attempt({ result: { ...WON, winners: [2] } }))).toBe(0);
  expect(MEASURES.wins(attempt({ result: { ...WON, winners: [0, 1] } }))).toBe(0);
});

test('a tower is measured in widths, and a fallen one measures nothing', () => {
  const lengths = (poses) =>
    ['height', 'margin', 'overhang'].map((measure) => MEASURES[measure](attempt({ tower: poses })));
  expect(lengths(tower('power-on', [0, 0.1, 0.4]))).toEqual([3, 0.2, 0.4]);
  expect(lengths([])).toEqual([0, 0, 0]);
});
