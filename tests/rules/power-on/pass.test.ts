import { expect, test } from 'vitest';
import { table as powerFailureTable } from '../power-failure/table';
import { city, table } from './table';

test('a player may leave actions unspent, and the turn then ends', () => {
  const game = table().take().pass();
  expect(game.logged('actions-passed')).toMatchObject([{ seat: 0, actions: 2 }]);
  expect([game.decision().by, game.state.supply.length]).toEqual([1, 6]);
});

test('a player who passes still wins what the turn’s energy can power, and acts no more', () => {
  const game = table({ plants: ['hydro-plant-1'], cityRow: [city(1), city(30), city(31)] }).pass();
  expect(game.refusal({ type: 'take', card: game.state.supply[0].id }).reason).toBe('wrong-step');
  expect(game.claim(1).state.players[0].cities).toEqual([city(1)]);
});

test('a full hand of resources does not force a player to run coal', () => {
  const hand = [1, 2, 3, 4, 5, 6, 7, 8].map((copy) => `nuclear-fuel-${copy}`);
  const game = table({ hand, plants: ['coal-plant-1'] }).pass();
  expect([game.logged('blocks-required'), game.decision().by]).toEqual([[], 1]);
});

test('Power Failure allows no pass', () => {
  expect(powerFailureTable().refusal({ type: 'pass' })).toEqual({ reason: 'actions-compulsory' });
});
