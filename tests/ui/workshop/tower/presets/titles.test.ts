import { expect, test } from 'vitest';
import { PRESETS } from '../../../../../src/physics/presets';
import { titlesOf } from '../../../../../src/ui/workshop/tower/presets/titles';

test('saved presets of one name are numbered, and a damaged one takes no number', () => {
  const ours = (preset) => ({ preset: { ...preset, name: 'Ours' } });
  const saved = [{ preset: null }, ours(PRESETS.easier), ours(PRESETS.harder)];
  const titles = titlesOf(saved);
  expect(saved.map((entry) => titles.get(entry))).toEqual([undefined, 'Ours', 'Ours (2)']);
});
