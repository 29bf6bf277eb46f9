import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkPreset } from '../../../src/files/preset-file';
import { LONGEST_NAME } from '../../../src/input/schema';
import { PRESETS } from '../../../src/physics/presets';
import { freeName, knownName, titleOf } from '../../../src/ui/kit/preset-names';

const savedAs = (...names) => names.map((name) => ({ preset: { ...PRESETS.standard, name } }));

test('a preset is shown as a built-in one only if every setting is the same', () => {
  expect(titleOf(structuredClone(PRESETS.harder))).toBe('Harder');
  expect(titleOf({ ...PRESETS.gentle, name: 'harder' })).toBe('harder');
});

test('a copy takes the lowest number that is free', () => {
  expect(freeName('Ours', savedAs('Theirs'))).toBe('Ours');
  expect(freeName('Ours (2)', savedAs('Ours', 'Ours (2)'))).toBe('Ours (3)');
});

test('a copy of the longest name still fits, with no character cut in half', () => {
  const name = `a${'𝒜'.repeat(LONGEST_NAME / 2 - 1)}z`;
  const copy = freeName(name, savedAs(name));
  expect(copy.length).toBeLessThanOrEqual(LONGEST_NAME);
  expect(copy).toMatch(/𝒜 \(2\)$/u);
});

test('the standard preset of a released save is still called Standard', () => {
  const save = JSON.parse(readFileSync('tests/fixtures/saves-v1/power-on-mid-play.json', 'utf8'));
  const preset = checkPreset(save.setup.preset);
  expect([knownName(preset), titleOf(preset)]).toEqual(['standard', 'Standard']);
  expect(knownName({ ...preset, hex: { ...preset.hex, friction: 0.9 } })).toBeUndefined();
});
