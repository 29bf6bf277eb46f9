import { expect, test } from 'vitest';
import { riskInputsAt } from '../../../../../src/ui/games/carbon/table/risk-inputs';

const SEATS = ['Ada', 'Bo', 'Cy'].map((name) => ({ name }));
const HANDS = SEATS.map((_, seat) => `hand ${seat}`);
const COAL = { for: 'activate', source: 'coal', plants: 1 };

function risk(phase, missing = [], actions = ['take', 'take', 'activate']) {
  const players = SEATS.map((_, seat) => ({ missesTurn: missing.includes(seat) }));
  return riskInputsAt(
    HANDS,
    { viewer: 1, turn: { seat: 2, actions }, players, phase },
    SEATS,
    null,
  );
}

const block = (number) => ({ step: 'stacking', purpose: COAL, block: number, of: 3 });

test('a block is the stacker’s, and says what it is for', () => {
  expect(risk(block(2))).toEqual({ hand: 'hand 2', purpose: 'for the coal plant' });
});

test('the last block leaves the tower to the next seat that has a turn', () => {
  expect(risk(block(3)).rival).toEqual({ hand: 'hand 0', name: 'Ada' });
  expect(risk(block(3), [0]).rival.name).toBe('Bo');
  expect(risk(block(3), [0, 1]).rival).toBeUndefined();
});

test('a stacker who has actions left may meet the tower again', () => {
  expect(risk(block(3), [], ['activate']).rival).toBeUndefined();
});

test('between blocks the risk is the viewer’s, and a finished game has none', () => {
  expect(risk({ step: 'action' })).toEqual({ hand: 'hand 1' });
  expect(risk({ step: 'over' })).toBeUndefined();
});
