import { describe, expect, test } from 'vitest';
import { CATALOGUE } from '../../../src/games/catalogue';
import { reactorHint } from '../../../src/games/reactor-99/bots/hint';
import { likelyWorlds } from '../../../src/games/reactor-99/bots/read-hands';
import { reactor99 } from '../../../src/games/reactor-99/game';
import { createRandom } from '../../../src/rules/core/random';
import { isSafe } from '../../../src/rules/reactor-99/meter';
import { positions, tableWith } from '../../rules/reactor-99/table';
import { chanceByLuck, RARELY } from '../luck';

const { rules, bot, hint } = reactor99;
const TENS = ['ten', 'ten', 'ten'];

const situationAt = (table) => ({ view: table.view(), seen: table.log });
const choiceOf = (level, position) => {
  const move = bot(level)(situationAt(tableWith(position)), createRandom(1));
  return move.card?.replace(/-\d+$/, '') ?? move.type;
};
const winnerOf = (levels, seed) =>
  [...positions(levels.length, seed, levels.map(bot))].at(-1).state.phase.winner;

test('all four levels play a game out with legal moves', { timeout: 60_000 }, () => {
  expect([0, 1, 2, 3]).toContain(winnerOf(CATALOGUE['reactor-99'].bots, 1));
});

test.each([
  ['novice', 'random', 100],
  ['regular', 'novice', 20],
])('%s beats %s by more than luck', { timeout: 60_000 }, (stronger, weaker, games) => {
  const winners = Array.from({ length: games }, (_, seed) => winnerOf([stronger, weaker], seed));
  const wins = winners.filter((seat) => seat === 0).length;
  expect(chanceByLuck(wins, games)).toBeLessThan(RARELY);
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

describe('a reason is what the rules make of the move', () => {
  const reasonFor = (kind, hand, position, rival = TENS) => {
    const table = tableWith({ hands: [hand, rival], ...position });
    return reactorHint(table.view(), table.moveFor(kind)).reason.why;
  };

  test('a Buck is no burden to a rival with one card', () => {
    const hand = ['buck', 'coffee'];
    expect(reasonFor('buck', hand, { meter: 99, pile: [] }, ['five'])).toBe('holds-on');
  });

  test('an Overclock sheds two only if a second card fits after it', () => {
    expect(reasonFor('overclock', ['overclock', 'ten', 'nine'], { meter: 85 })).toBe(
      'sheds-number',
    );
  });

  test('a vent makes room only if a number of one’s own then fits', () => {
    expect(reasonFor('vent', ['vent', 'coffee', 'reset'], { meter: 99 })).toBe('holds-on');
    expect(reasonFor('vent', ['vent', 'four', 'five'], { meter: 50 })).toBe('plays-out-well');
  });

  test('the first of two cards squeezes nobody, and says whether the second will fit', () => {
    const owing = { meter: 89, owed: 2 };
    expect(reasonFor('ten', ['ten', 'coffee', 'nine'], owing)).toBe('sheds-number');
    expect(reasonFor('five', ['ten', 'five', 'four'], owing)).toBe('saves-second');
    expect(reasonFor('ten', ['ten', 'nine', 'eight'], owing)).toBe('no-way-out');
  });
});
