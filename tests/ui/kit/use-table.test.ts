import { expect, test } from 'vitest';
import { withDraft } from '../../../src/ui/kit/table/use-table';

test('each change to a draft is a step for Undo, and a press that changes nothing is none', () => {
  const [first, one, two] = [0, 1, 2].map((coal) => ({ kind: 'buy', fuel: { coal } }));
  const presses = [{ ...first }, one, two, { ...two }, null];
  expect(presses.reduce((drafts, draft) => withDraft(drafts, first, draft), [])).toEqual([
    one,
    two,
  ]);
});
