import { describe, expect, test } from 'vitest';
import { DECK } from '../../../src/rules/reactor-99/cards';
import { isSafe, meterAfter } from '../../../src/rules/reactor-99/meter';
import { tableWith } from './table';

const TENS = ['ten', 'ten', 'ten'];
const NINES = ['nine', 'nine', 'nine'];
const holding = (hand, meter, more = {}) =>
  tableWith({ hands: [hand, TENS, NINES], meter, ...more });

test('the deck has 41 number cards and 19 specials, each with its own id', () => {
  const count = (kind) => DECK.filter((card) => card.kind === kind).length;
  const numbers = ['spark', 'four', 'five', 'six', 'seven', 'overclock', 'eight', 'nine', 'ten'];
  const specials = ['vent', 'reset', 'redline', 'buck', 'reverse', 'coffee'];
  expect(numbers.map(count)).toEqual([4, 4, 5, 5, 3, 2, 5, 5, 8]);
  expect(specials.map(count)).toEqual([4, 2, 4, 2, 4, 3]);
  expect(new Set(DECK.map(({ id }) => id)).size).toBe(60);
  expect(DECK.filter(({ kind }) => isSafe(kind))).toHaveLength(19);
});

test.each(
  Object.entries({
    four: 54,
    five: 55,
    six: 56,
    seven: 57,
    overclock: 57,
    eight: 58,
    nine: 59,
    ten: 60,
    vent: 40,
    reset: 0,
    redline: 99,
    buck: 50,
    reverse: 50,
    coffee: 50,
  }),
)('%s takes the meter from 50 to %i', (kind, total) => {
  expect(holding([kind], 50).play(kind).state.meter).toBe(total);
});

test("the rulebook's example turn", () => {
  const table = tableWith({
    meter: 81,
    hands: [
      ['eight', 'five', 'six'],
      ['nine', 'ten', 'redline'],
      ['vent', 'four', 'four'],
      ['overclock', 'spark', 'ten'],
    ],
    pile: ['nine', 'four', 'four', 'five', 'five', 'six'],
  });
  expect(table.play('eight').state.meter).toBe(89);
  // The book says that Pip's 9 and 10 would bust, but they make 98 and 99.
  expect([table.refusal('nine'), table.refusal('ten')]).toEqual([null, null]);
  expect(table.play('redline').state.meter).toBe(99);
  expect(table.play('vent').state.meter).toBe(89);
  expect(table.play('overclock').state.meter).toBe(96);
  expect(table.play('spark', 1).state.meter).toBe(97);
  expect(table.hand(3)).toHaveLength(3);
  expect(table.hand(0)).toEqual(['five', 'six', 'nine']);
  expect(table.moves()).toEqual([{ type: 'overload', seat: 0 }]);
  table.play('overload');
  table.play('gather');
  expect(table.tokens()).toEqual([2, 3, 3, 3]);
  expect(table.state).toMatchObject({ meter: 0, round: 2, discards: [], turn: { seat: 0 } });
});

describe('the limit', () => {
  test('exactly 99 is legal, and 100 is not', () => {
    expect(holding(['five'], 94).refusal('five')).toBeNull();
    expect(holding(['five'], 95).refusal('five')).toEqual({ reason: 'over-limit', total: 100 });
  });

  test('a player with a legal card must play it', () => {
    const table = holding(['ten', 'reset'], 99);
    expect(table.refusal('overload')).toEqual({ reason: 'card-fits' });
    expect(table.refusal('stop')).toEqual({ reason: 'card-owed' });
  });

  test('a Spark counts 11 only if that fits, and at 99 cannot be played', () => {
    const values = (meter) =>
      holding(['spark'], meter)
        .moves()
        .map(({ type, value }) => value ?? type);
    expect([88, 89, 98, 99].map(values)).toEqual([[1, 11], [1], [1], ['overload']]);
    expect(holding(['spark'], 88).play('spark', 11).state.meter).toBe(99);
  });

  test('a Spark needs one of its two values, and no other card takes one', () => {
    const table = holding(['spark', 'ten'], 0);
    const refusals = [table.refusal('spark'), table.refusal('spark', 5), table.refusal('ten', 1)];
    expect(refusals).toEqual(Array(3).fill({ reason: 'no-such-value' }));
  });

  test('Vent Steam stops at 0', () => {
    expect(meterAfter(7, 'vent')).toBe(0);
  });

  test.each([
    ['redline', 99],
    ['reset', 0],
    ['vent', 0],
  ])('%s is legal at %i, where it changes nothing', (kind, meter) => {
    expect(holding([kind], meter).play(kind).state.meter).toBe(meter);
  });

  test('a Redline after a Full Reset is an ordinary turn', () => {
    const table = tableWith({ hands: [['reset'], ['redline'], ['redline']], meter: 90 });
    table.play('reset');
    expect(table.view(2).hand).toHaveLength(1);
    expect(table.state.turn.seat).toBe(1);
    expect(table.play('redline').state).toMatchObject({ meter: 99, turn: { seat: 2, owed: 1 } });
  });
});

describe('Pass the Buck', () => {
  test('the next player plays two cards, with no draw between them', () => {
    const table = holding(['buck'], 0);
    table.play('buck');
    expect(table.play('ten').revealed).toBe(false);
    expect(table.hand(1)).toHaveLength(2);
    table.play('ten');
    expect(table.hand(1)).toHaveLength(3);
    expect(table.state).toMatchObject({ meter: 20, turn: { seat: 2, owed: 1 } });
  });

  test('a second card that does not fit is an overload', () => {
    const table = holding(TENS, 85, { owed: 2 });
    table.play('ten');
    expect(table.moves()).toEqual([{ type: 'overload', seat: 0 }]);
  });

  test.each([
    ['buck', 'five'],
    ['five', 'buck'],
    ['buck', 'buck'],
  ])('bounced with %s and %s, both are played and the next player owes two', (one, other) => {
    const table = holding([one, other, 'six'], 0, { owed: 2 });
    expect(table.play(one).state.turn.seat).toBe(0);
    expect(table.play(other).state.turn).toMatchObject({ seat: 1, owed: 2 });
  });

  test.each([
    ['buck', 'reverse'],
    ['reverse', 'buck'],
  ])('after %s and %s, the debt goes the final way', (one, other) => {
    const table = holding([one, other], 0, { owed: 2 });
    table.play(one);
    expect(table.play(other).state.turn).toMatchObject({ seat: 2, owed: 2 });
  });
});

describe('Reverse Polarity', () => {
  test('play turns round, and stays turned', () => {
    const table = holding(['reverse'], 0);
    expect(table.play('reverse').state.turn.seat).toBe(2);
    expect(table.play('nine').state.turn.seat).toBe(1);
  });

  test('two in one turn cancel', () => {
    const table = holding(['reverse', 'reverse'], 0, { owed: 2 });
    table.play('reverse');
    expect(table.play('reverse').state).toMatchObject({ direction: 'left', turn: { seat: 1 } });
  });

  test('with two players left it is a plain 0', () => {
    const table = tableWith({ hands: [['reverse'], [], TENS], tokens: [1, 0, 1] });
    expect(table.play('reverse').state).toMatchObject({ direction: 'left', turn: { seat: 2 } });
  });
});

describe('Overclock', () => {
  test('it needs the meter at 92 or less', () => {
    expect(holding(['overclock'], 92).refusal('overclock')).toBeNull();
    expect(holding(['overclock'], 93).refusal('overclock')?.reason).toBe('over-limit');
  });

  test('the extra card may be declined', () => {
    const table = holding(['overclock', 'four', 'five'], 0);
    table.play('overclock');
    expect(table.play('stop').state).toMatchObject({ meter: 7, turn: { seat: 1 } });
    expect(table.hand(0)).toHaveLength(3);
  });

  test('an extra card that does not fit is no overload', () => {
    const table = holding(['overclock', 'four', 'five'], 92);
    table.play('overclock');
    expect(table.moves()).toEqual([{ type: 'stop', seat: 0 }]);
    expect(table.refusal('overload')).toEqual({ reason: 'nothing-owed' });
  });

  test('a chain draws nothing until it ends, and its last card has its full effect', () => {
    const table = holding(['overclock', 'overclock', 'buck'], 0);
    table.play('overclock');
    table.play('overclock');
    expect(table.hand(0)).toEqual(['buck']);
    expect(table.play('buck').state).toMatchObject({ meter: 14, turn: { seat: 1, owed: 2 } });
    expect(table.hand(0)).toHaveLength(3);
  });

  test.each([
    ['overclock', 'four'],
    ['four', 'overclock'],
  ])('under a Buck, after %s and %s, the extra comes on top', (one, other) => {
    const table = holding([one, other, 'five'], 0, { owed: 2 });
    table.play(one);
    expect(table.refusal('stop')).toEqual({ reason: 'card-owed' });
    table.play(other);
    expect(table.moves().map(({ type }) => type)).toEqual(['play', 'stop']);
  });
});
