import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseJsonFile } from '../../src/files/json-text';
import { checkPreset, presetFileOf } from '../../src/files/preset-file';
import { PRESETS } from '../../src/physics/presets';

const FILE = presetFileOf(PRESETS.standard);
const withHex = (change) => ({ ...FILE, hex: { ...FILE.hex, ...change } });

test.each(Object.values(PRESETS))('the preset $name survives its file', (preset) => {
  expect(checkPreset(JSON.parse(JSON.stringify(presetFileOf(preset))))).toEqual(preset);
});

test('a preset of version 1 opens whole', () => {
  const file = parseJsonFile(readFileSync('tests/fixtures/preset-v1.json'));
  expect(checkPreset(file)).toMatchObject({
    name: file.name,
    hex: file.hex,
    cube: file.cube,
    bumps: file.bumps,
  });
});

test.each([
  [withHex({ friction: 5 }), 'hex.friction: must be a number from 0.1 to 1, not 5'],
  [withHex({ sway: '0.1' }), 'hex.sway: must be a number from 0 to 0.6, not "0.1"'],
  [withHex({ start: ['flat', 'flot'] }), 'hex.start[1]: must be "flat" or "upright", not "flot"'],
  [{ ...FILE, hex: { fiction: 0.5 } }, 'hex: unknown key "fiction"; did you mean "friction"?'],
  [{ ...FILE, remarks: '' }, 'unknown key "remarks"; the keys are kind, version, name'],
  [{ Kind: 'preset' }, 'unknown key "Kind"; did you mean "kind"?'],
  [{ ...FILE, version: '1' }, 'version: must be 1, not "1"'],
  [{ ...FILE, cube: {} }, 'cube.friction: is missing'],
  [{ ...FILE, hex: null, cube: null }, 'needs settings for "hex", "cube" or both'],
  [{ ...FILE, version: 2, extra: true }, 'version 2, from a newer Carbon Tower'],
  [{ ...FILE, kind: 'save' }, 'kind: must be "preset", not "save"'],
  [[], 'a preset must be an object'],
])('a fault is named with its place: case %#', (value, message) => {
  expect(() => checkPreset(value)).toThrow(message);
});
