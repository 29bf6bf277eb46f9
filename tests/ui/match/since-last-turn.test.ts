import { expect, test } from 'vitest';
import { sinceLastTurn } from '../../../src/ui/match/since-last-turn';

const turn = (seat) => ({ seat, tone: 'heading', text: `turn ${seat}` });
const did = (seat, text, tone = 'plain') => ({ seat, tone, text });

function catchUp(log, seat) {
  const { hasPlayed, lines } = sinceLastTurn(log, seat);
  return [hasPlayed, ...lines.map(({ text }) => text)];
}

const ROUND = [turn(0), did(0, 'took'), turn(1), did(1, 'built'), did(1, 'drew', 'detail')];

test('the first player has nothing to catch up on', () => {
  expect(catchUp([did(0, 'won the draw'), turn(0)], 0)).toEqual([false]);
});

test('before a first turn, the whole game so far is told, without its details', () => {
  expect(catchUp([...ROUND, turn(2)], 2)).toEqual([false, 'turn 0', 'took', 'turn 1', 'built']);
});

test('later, only what the others have done since', () => {
  expect(catchUp([...ROUND, turn(0)], 0)).toEqual([true, 'turn 1', 'built']);
});

test('a player who decides in another’s turn hears of that turn too', () => {
  const log = [...ROUND, did(1, 'toppled', 'alarm')];
  expect(catchUp(log, 0)).toEqual([true, 'turn 1', 'built', 'toppled']);
});
