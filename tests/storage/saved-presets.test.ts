import 'fake-indexeddb/auto';
import { createStore, set } from 'idb-keyval';
import { afterEach, expect, test } from 'vitest';
import { PRESETS } from '../../src/physics/presets';
import { deletePreset, listPresets, writePreset } from '../../src/storage/saved-presets';

const named = (name) => ({ ...PRESETS.harder, name });

afterEach(async () => {
  for (const { id } of await listPresets()) await deletePreset(id);
});

test('presets are stored as their versioned files, and listed by name', async () => {
  for (const name of ['Try 10', 'Try 2']) await writePreset(named(name));
  const listed = await listPresets();
  expect(listed.map(({ preset }) => preset)).toEqual([named('Try 2'), named('Try 10')]);
  expect(listed[0].file).toMatchObject({ kind: 'preset', version: 1, name: 'Try 2' });
});

test('a preset replaces another only when it is given that one’s id', async () => {
  await writePreset(named('Ours'));
  await writePreset(named('Ours'));
  await writePreset(named('Theirs'), (await listPresets())[0].id);
  expect((await listPresets()).map(({ preset }) => preset.name)).toEqual(['Ours', 'Theirs']);
});

test('a damaged preset is listed with its fault and its contents, and can be deleted', async () => {
  const file = { kind: 'preset', version: 1, name: 5 };
  await set('bad', file, createStore('carbon-tower-presets', 'presets'));
  await writePreset(named('Sound'));
  const [damaged, sound] = await listPresets();
  expect(damaged).toEqual({ id: 'bad', file, preset: null, fault: expect.stringMatching(/^name/) });
  await deletePreset('bad');
  expect(await listPresets()).toEqual([sound]);
});
