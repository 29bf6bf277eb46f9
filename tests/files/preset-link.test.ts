import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makePresetCode, parsePresetCode } from '../../src/files/preset-link';
import { InputError } from '../../src/input/input-error';
import { PRESET_NAMES, PRESETS } from '../../src/physics/presets';

/** A link as version 1 wrote it. It must never be edited. */
const RELEASED =
  '1.WyJLw7xjaGUg5aGUIixbWyJmbGF0IiwidXByaWdodCJdLCJmbGF0IiwwLjU1LDAuNDUsMC4yNSwwLjA4LDAuMDIxLDAuMDYsNy41XSxbMC42LDAuMSwwLjA3LDAuMDEyLDAuMDMsbnVsbF0sWzAuMTUsMC4yXV0';

test('a link of version 1 opens with every setting that it was shared with', () => {
  expect(parsePresetCode(RELEASED)).toEqual({
    name: 'Küche 塔',
    hex: {
      start: ['flat', 'upright'],
      faces: 'flat',
      thickness: 0.55,
      friction: 0.45,
      tableSoftness: 0.25,
      sway: 0.08,
      swayPerBlock: 0.021,
      swayPerSecond: 0.06,
      timeLimit: 7.5,
    },
    cube: {
      start: [],
      faces: 'any',
      thickness: 1,
      friction: 0.6,
      tableSoftness: 0.1,
      sway: 0.07,
      swayPerBlock: 0.012,
      swayPerSecond: 0.03,
      timeLimit: null,
    },
    bumps: { chance: 0.15, strength: 0.2 },
  });
});

test.each(PRESET_NAMES)('%s opens by its name, and by a short code', (name) => {
  const code = makePresetCode(PRESETS[name]);
  expect(parsePresetCode(name)).toEqual(PRESETS[name]);
  expect(parsePresetCode(code)).toEqual(PRESETS[name]);
  expect(code.length).toBeLessThan(200);
});

test('any name and any figure come through exactly, in letters that need no escaping', () => {
  const names = fc.string({ unit: 'binary', maxLength: 30 });
  fc.assert(
    fc.property(names, fc.double({ min: 0.001, max: 0.5, noNaN: true }), (name, sway) => {
      const preset = { ...PRESETS.standard, name, hex: { ...PRESETS.standard.hex, sway } };
      const code = makePresetCode(preset);
      expect(encodeURIComponent(code)).toBe(code);
      expect(parsePresetCode(code)).toEqual(preset);
    }),
    { seed: 1 },
  );
});

test('a link that is cut off anywhere is refused', () => {
  for (let length = 0; length < RELEASED.length; length++) {
    expect(() => parsePresetCode(RELEASED.slice(0, length))).toThrow(InputError);
  }
});

test('a setting out of range is refused by its name', () => {
  const code = makePresetCode({ ...PRESETS.standard, bumps: { chance: 7, strength: 0.2 } });
  expect(() => parsePresetCode(code)).toThrow(/bumps\.chance: must be a number from 0/);
});

test('a link from a later release says so', () => {
  expect(() => parsePresetCode('2.anything')).toThrow(/version 2, from a newer Carbon Tower/);
});
