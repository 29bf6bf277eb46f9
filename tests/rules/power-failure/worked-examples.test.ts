import { expect, test } from 'vitest';
import { city, ids, rules, SPARE, table } from './table';

test('César takes once and plays twice, and that is his turn', () => {
  const game = table({ hand: ['coal-plant-1', 'carbon-capture-1'] });
  game.take().play('carbon-capture-1').build('coal-plant-1');
  expect(game.state.turn.actions).toEqual(['take', 'play', 'play']);
  expect(game.stack().state.turn.seat).toBe(1);
});

test('Jazmin, holding six, stacks a block for each of two nuclear cards', () => {
  const fuel = ['nuclear-fuel-1', 'nuclear-fuel-2'];
  const game = table({ hand: SPARE, plants: ['nuclear-plant-1'], supply: fuel });
  game.take(fuel[0]).stack().take(fuel[1]).stack();
  expect(game.state.tower).toHaveLength(5);
  expect(
    game.refusal({ type: 'activate', source: 'nuclear', plants: 1, substitutes: 0 }),
  ).toBeNull();
});

test('Andrea topples the sixth block of two coal plants: no energy, and everyone discards', () => {
  const game = table({
    hand: SPARE,
    plants: ['coal-plant-1', 'coal-plant-2'],
    rivals: [{ hand: ['summit-1'] }],
    cityRow: [city(6), city(8), city(12)],
  });
  game.take().stack().activate('coal', 2, SPARE.slice(0, 2)).stack(5);
  expect(game.decision()).toEqual({ by: 'tower', seat: 0, block: 6, of: 6 });
  game.topple().discard(SPARE[2]).discard('summit-1');
  expect(ids(game.state.discards)).toEqual([...SPARE.slice(0, 3), 'summit-1']);
  expect([game.state.players[0].cities, game.state.turn.seat]).toEqual([[], 1]);
});

test('Samira makes 14: she may have the 12, or the 8 and the 6', () => {
  const game = table({
    hand: SPARE.slice(0, 2),
    plants: ['coal-plant-1', 'coal-plant-2', ...SPARE.slice(2, 3), 'hydro-plant-1'],
    rivals: [{}, {}],
    cityRow: [15, 12, 8, 6].map((demand) => city(demand)),
  });
  game.activate('coal', 2, SPARE.slice(0, 2)).finishActions();
  const choices = rules.moves(game.view()).map((move) => move.cities);
  expect(choices).toEqual(
    [[], [12], [8], [6], [8, 6]].map((set) => set.map((demand) => city(demand).id)),
  );
  expect(game.refusal({ type: 'claim-cities', cities: [city(15).id] })).toEqual({
    reason: 'not-enough-energy',
    needed: 15,
    energy: 14,
  });
});
