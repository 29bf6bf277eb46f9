import { expect, test } from 'vitest';
import { tellApart } from '../../../src/ui/kit/tell-apart';

test('a repeated name gets the lowest number that no other name has', () => {
  const names = ['Ours', 'Ours', 'Theirs', 'Ours (2)', 'Ours'];
  expect(tellApart(names)).toEqual(['Ours', 'Ours (3)', 'Theirs', 'Ours (2)', 'Ours (4)']);
});
