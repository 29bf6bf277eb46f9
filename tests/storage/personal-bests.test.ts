import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { settingsFor } from '../../src/physics/preset';
import { PRESETS } from '../../src/physics/presets';
import { bestKey, readBests, recordHeight } from '../../src/storage/personal-bests';

const hex = settingsFor(PRESETS.standard, 'hex');

test('a best only ever rises, and only its own', async () => {
  for (const height of [7, 11, 9]) await recordHeight('one', height);
  await recordHeight('other', 4);
  expect(Object.fromEntries(await readBests())).toEqual({ one: 11, other: 4 });
});

test('each shape, each preset and each change to one’s own preset has its own best', () => {
  const keys = [
    bestKey(hex, 'standard'),
    bestKey(hex, 'harder'),
    bestKey(settingsFor(PRESETS.standard, 'cube'), 'standard'),
    bestKey(hex, undefined),
    bestKey({ ...hex, sway: 0 }, undefined),
    bestKey({ ...hex, start: [] }, undefined),
  ];
  expect(new Set(keys).size).toBe(keys.length);
});
