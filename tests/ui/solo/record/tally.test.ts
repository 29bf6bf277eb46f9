import { expect, test } from 'vitest';
import { tally } from '../../../../src/ui/solo/record/tally';

const result = (opponent, outcome, score, builtIn = true) => ({
  opponents: [opponent],
  preset: { name: 'standard', builtIn },
  outcome,
  score,
});

test('results add up by opponent and preset, with the strongest opponent first', () => {
  const rows = tally([
    result('novice', 'won', 20),
    result('expert', 'lost', 8),
    result('novice', 'shared', 25),
    result('novice', 'won', 12),
  ]);
  expect(rows).toMatchObject([
    { opponents: ['expert'], won: 0, shared: 0, lost: 1, best: 8 },
    { opponents: ['novice'], won: 2, shared: 1, lost: 0, best: 25 },
  ]);
});

test('one’s own preset is kept apart from a built-in one of the same name', () => {
  expect(tally([result('novice', 'won', 9), result('novice', 'won', 9, false)])).toHaveLength(2);
});

test('wins with help are counted among the wins', () => {
  const helped = (outcome) => ({ ...result('novice', outcome, 9), helped: true });
  const [row] = tally([helped('won'), helped('lost'), result('novice', 'won', 9)]);
  expect(row).toMatchObject({ won: 2, wonWithHelp: 1 });
});
