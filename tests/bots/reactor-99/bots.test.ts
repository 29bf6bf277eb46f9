import { describe, expect, test } from 'vitest';
import { BOT_LEVELS } from '../../../src/bots/bot';
import { likelyWorlds } from '../../../src/bots/reactor-99/read-hands';
import { reactor99 } from '../../../src/games/reactor-99';
import { createRandom } from '../../../src/rules/core/random';
import { isSafe } from '../../../src/rules/reactor-99/meter';
import { positions, tableWith } from '../../rules/reactor-99/table';

const { rules, bot, hint } = reactor99;
const TENS = ['ten', 'ten', 'ten'];

const situationAt = (table) => ({ view: table.view(), seen: table.log, towerRisk: [] });
const choiceOf = (level, position) => {
  const move = bot(level)(situationAt(tableWith(position)), createRandom(1));
  return move.card?.replace(/-\d+$/, '') ?? move.type;
};
const winnerOf = (levels, seed) =>
  [...positions(levels.length, seed, levels.map(bot))].at(-1).state.phase.winner;

test('all four levels play a game out with legal moves', { timeout: 60_000 }, () => {
  expect([0, 1, 2, 3]).toContain(winnerOf(BOT_LEVELS, 1));
});

test.each([
  ['novice', 'random'],
  ['regular', 'novice'],
])('%s beats %s', { timeout: 60_000 }, (...levels) => {
  const winners = Array.from({ length: 60 }, (_, seed) => winnerOf(levels, seed));
  expect(winners.filter((seat) => seat === 0).length).toBeGreaterThan(35);
});

test('the novice takes fright, where the regular sheds its biggest number', () => {
  const position = { hands: [['reset', 'four', 'ten'], TENS], meter: 80 };
  expect([choiceOf('novice', position), choiceOf('regular', position)]).toEqual(['reset', 'ten']);
});

describe('the regular', () => {
  test('leaves room for the second card of a Buck', () => {
    const hands = [['ten', 'five', 'four'], TENS];
    expect(choiceOf('regular', { hands, meter: 89, owed: 2 })).toBe('five');
  });

  test("spends no safe card as an Overclock's extra", () => {
    const turn = { seat: 0, owed: 0, extras: 1, passesBuck: false };
    expect(choiceOf('regular', { hands: [['vent', 'ten'], TENS], meter: 95, turn })).toBe('stop');
  });
});

describe('the expert', () => {
  test('counts cards: with only nines unseen, a ten at 79 would come back as 98', () => {
    const position = {
      hands: [
        ['ten', 'four', 'four'],
        ['nine', 'nine', 'nine'],
      ],
      pile: ['nine'],
      meter: 79,
    };
    const choices = ['regular', 'expert'].map((level) => choiceOf(level, position));
    expect(choices).toEqual(['ten', 'four']);
  });

  test('expects safe cards of a rival who has been shedding small numbers', () => {
    const table = tableWith({ hands: [TENS, TENS] });
    const shed = { type: 'card-played', seat: 1, card: { kind: 'four' }, from: 20 };
    const safeCardsAfter = (seen) =>
      likelyWorlds(table.view(), seen, 200, createRandom(1))
        .flatMap(({ players }) => players[1].hand)
        .filter(({ kind }) => isSafe(kind)).length;
    expect(safeCardsAfter([shed, shed, shed, shed])).toBeGreaterThan(1.5 * safeCardsAfter([]));
  });
});

test.each([
  ['only-move', ['ten', 'ten', 'coffee'], 99],
  ['sheds-number', ['ten', 'ten', 'reset'], 0],
  ['squeezes', ['ten', 'ten', 'ten'], 89],
  ['burdens', ['buck', 'buck', 'ten'], 99],
  ['makes-room', ['vent', 'vent', 'ten'], 99],
  ['holds-on', ['coffee', 'coffee', 'ten'], 99],
  ['sheds-two', ['overclock', 'overclock', 'reset'], 0],
])('a hint is a legal move with its reason: %s', (why, hand, meter) => {
  const table = tableWith({ hands: [hand, TENS], meter });
  const { move, reason } = hint(situationAt(table), createRandom(1));
  expect([rules.refusal(table.view(), move), reason]).toEqual([null, { why }]);
});
