import { expect, test } from 'vitest';
import { RIVALS } from '../../../../src/games/carbon/rivals';
import { remarkOn } from '../../../../src/ui/games/carbon/rivals/remarks';
import { city } from '../../../rules/carbon/table';

const [SMALL, BIG] = [city(6, 1), city(15, 9)];
const turn = (seat) => ({ type: 'turn-started', seat });
const block = (seat) => ({ type: 'block-stacked', seat });
const won = (seat, each) => ({ type: 'cities-won', seat, cities: [each] });
const fall = (seat) => [
  { type: 'tower-collapsed', cause: 'active', seat },
  { type: 'tower-rebuilt' },
];

/** All that is said in a game of a person against this rival and a bot with no style. */
function saidIn(events, { style = 'coal', risk = 0 } = {}) {
  const seats = [{ player: 'human' }, { player: 'regular', style }, { player: 'regular' }];
  const said = [];
  for (const [index] of events.entries()) {
    const log = events.slice(0, index + 1);
    const remark = remarkOn({ seats, cities: [SMALL, BIG], log, riskRun: () => risk }, said);
    if (remark) said.push(remark);
  }
  return said;
}

const occasions = (events, table?) => saidIn(events, table).map(({ occasion }) => occasion);

test('a rival speaks of its own collapse and of a person’s, but not of another bot’s', () => {
  const events = [0, 1, 2].flatMap((seat) => [turn(seat), ...fall(seat)]);
  expect(saidIn(events)).toMatchObject([
    { speaker: 1, occasion: 'yourFall' },
    { speaker: 1, occasion: 'ownFall' },
  ]);
});

test('a trap is sprung only on the next to stack on the tower that its setter left', () => {
  const after = (between, style = 'traps') =>
    occasions([turn(1), block(1), ...between, turn(0), block(0), ...fall(0)], { style }).at(-1);
  expect(after([turn(2)])).toBe('trap');
  expect(after([turn(2)], 'coal')).toBe('yourFall');
  expect(after([turn(2), block(2)])).toBe('yourFall');
  expect(after(fall(1))).toBe('yourFall');
});

test('only a big city, and only a block that stood against the odds, is worth a word', () => {
  expect(occasions([won(0, SMALL), block(0)], { risk: 0.1 })).toEqual([]);
  expect([0, 1].flatMap((seat) => occasions([won(seat, BIG)]))).toEqual(['yourCity', 'ownCity']);
  expect(occasions([block(0)], { risk: 0.4 })).toEqual(['yourEscape']);
});

test('two rounds of quiet follow a remark, which only a collapse breaks', () => {
  const turns = (count) => Array(count).fill(turn(2));
  expect(occasions([won(1, BIG), ...turns(5), won(0, BIG)])).toEqual(['ownCity']);
  expect(occasions([won(1, BIG), ...turns(6), won(0, BIG)])).toEqual(['ownCity', 'yourCity']);
  expect(occasions([won(1, BIG), ...fall(0)])).toEqual(['ownCity', 'yourFall']);
});

test('no line is said twice', () => {
  const events = Array.from({ length: 6 }, () => [turn(0), ...fall(0)]).flat();
  const lines = saidIn(events).map(({ line }) => line % 3);
  expect(lines.toSorted((a, b) => a - b)).toEqual([0, 1, 2]);
});

test.each(Object.keys(RIVALS))('the lines of %s are short enough for a seat', async (style) => {
  const { default: lines } = await import(
    `../../../../src/ui/games/carbon/rivals/lines/${style}.ts`
  );
  const { won: _won, lost: _lost, ...atSeat } = lines;
  expect(
    Math.max(
      ...Object.values(atSeat)
        .flat()
        .map((line) => line.length),
    ),
  ).toBeLessThanOrEqual(32);
});
