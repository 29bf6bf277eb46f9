import { describe, expect, test } from 'vitest';
import { reactorRules as rules } from '../../../src/rules/reactor-99/rules';
import { tableWith } from './table';

const TENS = ['ten', 'ten', 'ten'];

describe('the deal', () => {
  test.each([2, 3, 4, 5, 6])('%i players get three cards and three tokens each', (seats) => {
    const view = rules.view(rules.setup({ seats }, 5).state, null);
    expect(view.players).toEqual(Array(seats).fill({ handSize: 3, tokens: 3 }));
    expect(view).toMatchObject({ meter: 0, hand: [], drawPileSize: 60 - 3 * seats });
  });

  test.each([1, 7, 2.5, undefined])('there is no game for %s seats', (seats) => {
    expect(() => rules.setup({ seats }, 1)).toThrow('2 to 6 seats');
  });

  test('the seed draws the first player', () => {
    const firsts = Array.from({ length: 60 }, (_, seed) => rules.setup({ seats: 6 }, seed).state);
    expect(new Set(firsts.map(({ turn }) => turn.seat)).size).toBe(6);
    expect(firsts.every(({ first, turn }) => first === turn.seat)).toBe(true);
  });
});

describe('an overload', () => {
  const stuck = (more = {}) => tableWith({ hands: [TENS, ['five'], ['six']], meter: 95, ...more });

  test('shows the hand to everyone, and costs a token', () => {
    const table = stuck();
    const { revealed, events } = table.play('overload');
    const { shown } = table.view(null).phase;
    expect(shown.map(({ kind }) => kind)).toEqual(TENS);
    expect(rules.viewEvent(events[0], 1)).toMatchObject({ type: 'overloaded', shown, tokens: 2 });
    expect([revealed, table.tokens()]).toEqual([true, [2, 3, 3]]);
    expect(table.refusal('ten')).toEqual({ reason: 'round-over' });
  });

  test('is followed by a round that its player leads, to the left and with no debt', () => {
    const table = stuck({ direction: 'right', owed: 2, leader: 1 });
    table.play('overload');
    table.play('gather');
    expect(table.view()).toMatchObject({
      direction: 'left',
      drawPileSize: 51,
      turn: { seat: 0, owed: 1 },
    });
  });

  test('with the last token puts its player out, and the next survivor to the left leads', () => {
    const hands = [TENS, [], ['six'], ['six']];
    const table = stuck({ hands, tokens: [1, 0, 2, 2], direction: 'right' });
    table.play('overload');
    table.play('gather');
    expect(table.view().players.map(({ handSize }) => handSize)).toEqual([0, 0, 3, 3]);
    expect(table.state.turn.seat).toBe(2);
  });

  test('that leaves one player ends the game', () => {
    const table = stuck({ hands: [TENS, [], ['six']], tokens: [1, 0, 2] });
    table.play('overload');
    table.play('gather');
    expect(rules.pending(table.state)).toEqual([]);
    expect(rules.result(table.state)).toMatchObject({ winners: [2], scores: [0, 0, 2] });
    expect(table.refusal('gather')).toEqual({ reason: 'game-over' });
  });
});

describe('an empty draw pile', () => {
  test('is not reshuffled', () => {
    const table = tableWith({ hands: [TENS, TENS], pile: ['four'] });
    table.play('ten');
    table.play('ten');
    expect([table.hand(0), table.hand(1)]).toEqual([
      ['ten', 'ten', 'four'],
      ['ten', 'ten'],
    ]);
    expect(table.log.filter(({ type }) => type === 'draw-pile-emptied')).toHaveLength(1);
  });

  test('skips the empty-handed, who do not overload', () => {
    const table = tableWith({ hands: [['redline'], [], ['four']], pile: [] });
    table.play('redline');
    expect(table.log).toContainEqual({ type: 'seat-skipped', seat: 1 });
    expect(table.moves()).toEqual([{ type: 'overload', seat: 2 }]);
  });

  test('a Buck on a player with one card takes that one', () => {
    const table = tableWith({ hands: [['buck'], ['four'], TENS], pile: [] });
    table.play('buck');
    expect(table.play('four').state.turn).toMatchObject({ seat: 2, owed: 1 });
  });

  test('a Buck on a player with no card moves on', () => {
    const table = tableWith({ hands: [['buck'], [], TENS], pile: [] });
    expect(table.play('buck').state.turn).toMatchObject({ seat: 2, owed: 2 });
  });

  test("washes the round out when the hands are empty too, and the leader's left leads", () => {
    const hands = [['four'], ['overclock'], [], []];
    const table = tableWith({ hands, pile: [], tokens: [2, 1, 0, 3], leader: 1 });
    table.play('four');
    expect(table.play('overclock').state.phase).toEqual({ step: 'wash' });
    table.play('gather');
    expect(table.tokens()).toEqual([2, 1, 0, 3]);
    expect(table.view()).toMatchObject({ meter: 0, drawPileSize: 51, turn: { seat: 3 } });
  });
});
