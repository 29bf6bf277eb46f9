import { describe, expect, test } from 'vitest';
import { energySoFar } from '../../../src/rules/carbon/energy';
import { blocks, city, ids, rules, SPARE, table } from './table';

const [a, b, c] = SPARE;
const threeSeats = (more) =>
  table({ hand: [a], rivals: [{ hand: [b] }, { hand: [c] }], height: 9, ...more });

describe("the active player's collapse", () => {
  test('returns the plant being built, which may then be the discard', () => {
    const game = table({ hand: [a] })
      .build(a)
      .topple();
    expect([game.hand(), game.plants()]).toEqual([[a], []]);
    expect(game.discard(a).hand()).toEqual([]);
  });

  test('leaves a taken card in the hand', () => {
    expect(table({ hand: SPARE }).take('gas-plant-5').topple().hand()).toContain('gas-plant-5');
  });

  test('makes everyone discard, clockwise from the culprit, each in private', () => {
    const game = threeSeats().finishActions().build(b).topple();
    const asked = [b, c, a].map((card) => {
      const decision = game.decision();
      game.discard(card);
      return decision;
    });
    expect(asked).toEqual([1, 2, 0].map((by) => ({ by, private: true })));
  });

  test('costs an empty hand nothing', () => {
    const game = threeSeats({ rivals: [{}, { hand: [c] }] })
      .build(a)
      .topple()
      .discard(a);
    expect(game.decision().by).toBe(2);
  });

  test('ends the turn, and a new tower of three is built', () => {
    const game = threeSeats().build(a).topple().discard(a).discard(b).discard(c);
    expect([game.state.turn.seat, game.state.tower]).toEqual([1, blocks(3)]);
    expect(game.logged('tower-collapsed')).toMatchObject([
      { cause: 'active', seat: 0, height: 10, why: 'leant' },
    ]);
  });

  test('loses all energy, green and earlier activations too, but keeps earlier plants', () => {
    const game = table({
      hand: [a, b, 'gas-fuel-1'],
      plants: ['coal-plant-1', 'gas-plant-1'],
      cityRow: [city(1), city(6), city(9)],
    });
    game
      .build(a)
      .stack()
      .activate('coal', 1, [b])
      .stack(3)
      .activate('gas', 1, ['gas-fuel-1'])
      .topple();
    expect([game.state.turn.seat, game.state.players[0].cities]).toEqual([1, []]);
    expect(game.plants()).toContain(a);
  });

  test('still discards events and refills the supply', () => {
    const game = table({ hand: ['carbon-capture-1', a] })
      .play('carbon-capture-1')
      .take();
    game.build(a).topple().discard(a);
    expect([ids(game.state.discards), game.state.supply.length]).toEqual([
      [a, 'carbon-capture-1'],
      6,
    ]);
  });

  test('on the last turn still ends the game', () => {
    const game = table({ hand: [a], lastTurn: 1 })
      .build(a)
      .topple()
      .discard(a);
    expect(rules.result(game.state)).toMatchObject({ collapses: 1, ending: 'cities' });
  });
});

describe('a bump between actions', () => {
  test('by a waiting seat costs that seat alone a card, and the turn goes on', () => {
    const game = threeSeats().take().knockOver(2).discard(c);
    expect(game.state.turn).toMatchObject({ seat: 0, actions: ['take'] });
    expect([game.hand().length, game.hand(1), game.state.tower]).toEqual([2, [b], blocks(3)]);
  });

  test('by nobody knows who costs everyone a card, and the turn keeps its energy', () => {
    const game = threeSeats({ hand: [a, 'gas-fuel-1'], plants: ['gas-plant-1'] });
    game
      .activate('gas', 1, ['gas-fuel-1'])
      .stack(2)
      .knockOver(null)
      .discard(a)
      .discard(b)
      .discard(c);
    expect(game.finishActions().logged('energy-counted')).toMatchObject([{ seat: 0, energy: 4 }]);
  });

  test('that the tower survives only moves its blocks', () => {
    const game = table().tower({ type: 'bump', seat: 1, outcome: 'stood', blocks: [7, 8, 9] });
    expect([game.state.tower, game.decision().by]).toEqual([[7, 8, 9], 0]);
  });

  test('cannot come from the active seat, or in the middle of an action', () => {
    expect(rules.tower.bystanders(threeSeats().state)).toEqual([1, 2]);
    expect(() => threeSeats().knockOver(0)).toThrow('not a waiting seat');
    expect(() => threeSeats().build(a).knockOver(null)).toThrow('between actions');
  });
});

describe('the blocks', () => {
  test('when all 24 are used the top 12 come off, even within an activation', () => {
    const game = table({ hand: [a], plants: ['coal-plant-1'], height: 22 });
    expect(game.activate('coal', 1, [a]).stack(2).state.tower).toEqual(blocks(12));
    expect(game.decision()).toEqual({ by: 'tower', seat: 0, block: 3, of: 3 });
  });

  test('are only accepted when due, and one at a time', () => {
    const move = { type: 'stack', seat: 0, outcome: 'stood', blocks: blocks(5) };
    expect(() => table().tower(move)).toThrow('No block is due');
    expect(() =>
      table({ hand: [a] })
        .build(a)
        .tower(move),
    ).toThrow('should have 4 blocks');
  });
});

test('no energy is left on the table after a collapse in the last turn', () => {
  const game = table({
    hand: ['gas-fuel-1'],
    plants: ['hydro-plant-1', 'coal-plant-1'],
    lastTurn: 1,
  });
  expect(energySoFar(game.view()).total).toBe(1);
  game.activate('coal', 1, ['gas-fuel-1']).topple();
  expect([game.state.phase.step, energySoFar(game.view()).total]).toEqual(['over', 0]);
});
