import { expect, test } from 'vitest';
import { stakesAt } from '../../../../../src/ui/games/carbon/table/stakes-at';

const SEATS = ['Ada', 'Bo', 'Cy'].map((name) => ({ name }));
const HANDS = SEATS.map((_, seat) => `hand ${seat}`);
const COAL = { for: 'activate', source: 'coal', plants: 1 };

function stakes(phase, missing = [], actions = ['take', 'take', 'activate']) {
  const players = SEATS.map((_, seat) => ({ missesTurn: missing.includes(seat) }));
  return stakesAt(HANDS, { viewer: 1, turn: { seat: 2, actions }, players, phase }, SEATS, null);
}

const block = (number) => ({ step: 'stacking', purpose: COAL, block: number, of: 3 });

test('a block is the stacker’s, and says what it is for', () => {
  expect(stakes(block(2))).toEqual({ hand: 'hand 2', purpose: 'for the coal plant' });
});

test('the last block leaves the tower to the next seat that has a turn', () => {
  expect(stakes(block(3)).rival).toEqual({ hand: 'hand 0', name: 'Ada' });
  expect(stakes(block(3), [0]).rival.name).toBe('Bo');
  expect(stakes(block(3), [0, 1]).rival).toBeUndefined();
});

test('a stacker who has actions left may meet the tower again', () => {
  expect(stakes(block(3), [], ['activate']).rival).toBeUndefined();
});

test('between blocks the risk is the viewer’s, and a finished game has none', () => {
  expect(stakes({ step: 'action' })).toEqual({ hand: 'hand 1' });
  expect(stakes({ step: 'over' })).toBeUndefined();
});
