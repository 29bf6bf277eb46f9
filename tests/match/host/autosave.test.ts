import { expect, test } from 'vitest';
import { saveOf } from '../../../src/files/save';
import { screenOf } from '../clients';
import { holdingABlock } from '../matches';

test('an assisted seat’s choice is stored at once, so that a reload cannot take it back', () => {
  const match = holdingABlock();
  match.setHelp(match.store.getState().towerAction.seat, { hand: 'novice' });
  const stored = [];
  const screen = screenOf(match, { save: (game) => stored.push(saveOf(game).record.placing) });
  screen.takeScreen();
  screen.choosePlacing({ mending: -1 });
  expect(stored).toEqual([{ mending: -1 }]);
});
