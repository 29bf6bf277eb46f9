import { expect, test } from 'vitest';
import { catchUp } from '../../../src/ui/match/catch-up';

const turn = (seat) => ({ seat, tone: 'heading', text: `turn ${seat}` });
const did = (seat, text, tone = 'plain', more = {}) => ({ seat, tone, text, ...more });
const told = (...args) => catchUp(...args).map(({ text }) => text);

const ROUND = [turn(0), did(0, 'took'), turn(1), did(1, 'built'), did(1, 'drew', 'detail')];

test('the first player has nothing to catch up on', () => {
  expect(told([did(0, 'won the draw'), turn(0)], 0)).toEqual([]);
});

test('before a first turn, each of the others has a line, without details', () => {
  expect(told([...ROUND, turn(2)], 2)).toEqual(['took', 'built']);
});

test('later, only what the others have done since', () => {
  expect(told([...ROUND, turn(0)], 0)).toEqual(['built']);
});

test('a player who decides in another’s turn hears of that turn, and not of it again', () => {
  const fall = [...ROUND, did(1, 'toppled', 'alarm')];
  expect(told(fall, 0)).toEqual(['toppled']);
  const later = [...fall, did(0, 'discarded'), turn(2), did(2, 'passed'), turn(0)];
  expect(told(later, 0, fall.length)).toEqual(['passed']);
});

test('three lines at most: a fall and a blow to oneself, then the latest city', () => {
  const city = (seat) => did(seat, `city ${seat}`, 'plain', { marked: true });
  const log = [
    [turn(0), turn(1), did(1, 'taxed you', 'plain', { against: 0 }), city(1)],
    [turn(2), did(2, 'taxed 1', 'plain', { against: 1 }), city(2), did(2, 'took')],
    [turn(3), did(3, 'toppled', 'alarm'), did(3, 'discarded'), turn(0)],
  ];
  expect(told(log.flat(), 0)).toEqual(['taxed you', 'city 2', 'toppled']);
});
