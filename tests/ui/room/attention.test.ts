import { expect, test } from 'vitest';
import { createStore } from 'zustand/vanilla';
import { callWhenAsked } from '../../../src/ui/room/attention';

const THEIRS = { viewer: 0, pending: [{ by: 1 }], deciding: null, towerAction: null };
const MINE = { ...THEIRS, pending: [{ by: 0 }], deciding: 0 };
const FORCED = { ...MINE, deciding: null };
const OUT_OF_TURN = { ...MINE, pending: [{ by: 1 }, { by: 0 }] };
const blockOf = (seat) => ({
  ...THEIRS,
  pending: [{ by: 'tower', seat }],
  towerAction: { drives: seat === 0 },
});

test.each([
  ['once for a turn', [MINE, blockOf(0), FORCED, MINE], false, 1],
  ['again for the next turn', [MINE, THEIRS, MINE], false, 2],
  ['for a decision out of turn', [blockOf(1), OUT_OF_TURN], false, 1],
  ['for a block', [blockOf(0)], false, 1],
  ['for neither another’s block nor a forced move', [blockOf(1), FORCED, THEIRS], false, 0],
  ['for each step that finds the page hidden', [MINE, FORCED, MINE], true, 2],
])('a player is called %s', (_, states, isHidden, expected) => {
  const store = createStore(() => THEIRS);
  let calls = 0;
  callWhenAsked(
    { store },
    () => calls++,
    () => isHidden,
  );
  for (const state of states) store.setState({ ...state });
  expect(calls).toBe(expected);
});
