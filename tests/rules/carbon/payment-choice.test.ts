import { expect, test } from 'vitest';
import {
  paymentMoves,
  paymentRefusal,
  suggestedPayment,
} from '../../../src/rules/carbon/payment-choice';
import { SPARE, table } from '../power-failure/table';

const plants = ['coal-plant-1', 'gas-plant-1', 'gas-plant-2', 'nuclear-plant-1'];

test('the suggested payment spares plants and needed fuel', () => {
  const view = table({
    hand: [SPARE[0], 'gas-fuel-1', 'nuclear-fuel-1'],
    plants: plants.slice(0, 2),
  }).view();
  expect(suggestedPayment(view, 'coal', 1).cards).toEqual(['nuclear-fuel-1']);
});

test('the suggested payment is the fewest cards, and its moves are legal', () => {
  const game = table({ hand: [...SPARE, 'gas-fuel-1'], plants });
  const payment = suggestedPayment(game.view(), 'gas', 2);
  expect(payment.cards).toHaveLength(3);
  for (const move of paymentMoves(game.view(), payment)) game.move(move);
  expect(game.decision()).toMatchObject({ by: 'tower', of: 4 });
});

test('nothing is suggested to a hand that cannot pay', () => {
  expect(suggestedPayment(table({ hand: SPARE, plants }).view(), 'nuclear', 1)).toBeNull();
});

test.each([
  ['gas', ['gas-fuel-1'], undefined],
  ['gas', SPARE.slice(0, 2), undefined],
  ['gas', SPARE.slice(0, 1), 'not-enough-fuel'],
  ['gas', SPARE.slice(0, 3), 'no-such-price'],
  ['coal', [], 'not-enough-cards'],
  ['coal', ['summit-1'], 'not-in-hand'],
])('a payment for %s of %j is judged before any move is made: %s', (source, cards, reason) => {
  const view = table({ hand: [...SPARE, 'gas-fuel-1'], plants }).view();
  expect(paymentRefusal(view, { source, plants: 1, cards })?.reason).toBe(reason);
});
