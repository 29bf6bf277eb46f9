import { expect, test } from 'vitest';
import { saveOf } from '../../src/files/save';
import { holdingABlock } from '../match/matches';
import './browser';
import { autosave } from '../../src/store/save-slot';

test('an assisted seat’s choice is stored at once, so that a reload cannot take it back', () => {
  const match = holdingABlock();
  match.setHelp(match.store.getState().towerAction.seat, { hand: 'novice' });
  const stored = [];
  autosave({ write: (game) => stored.push(saveOf(game).record.placing) }, match);
  match.choosePlacing({ mending: -1 });
  expect(stored).toEqual([{ mending: -1 }]);
});
