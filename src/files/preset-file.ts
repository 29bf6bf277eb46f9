import * as v from 'valibot';
import { faults } from '../input/faults';
import {
  checked,
  checkHeading,
  fields,
  inRange,
  listOfItems,
  LONGEST_NAME,
  oneOf,
  textUpTo,
  wholeNumberIn,
} from '../input/schema';
import { FACES } from '../physics/block';
import { FACE_RULES, NO_BUMPS, type Preset, type ShapeSettings } from '../physics/preset';
import { BUMP_RANGES, MOST_STARTING_BLOCKS, SHAPE_RANGES } from '../physics/setting-ranges';

const PRESET_VERSION = 1;

/** The name, cut short if need be so that it still fits, but never in the middle of a character. */
export function withSuffix(name: string, suffix: string): string {
  return name.slice(0, LONGEST_NAME - suffix.length).replace(/\p{Surrogate}$/u, '') + suffix;
}

const EITHER_SHAPE = {
  friction: inRange(SHAPE_RANGES.friction),
  tableSoftness: inRange(SHAPE_RANGES.tableSoftness),
  sway: inRange(SHAPE_RANGES.sway),
  swayPerBlock: inRange(SHAPE_RANGES.swayPerBlock),
  swayPerSecond: inRange(SHAPE_RANGES.swayPerSecond),
  timeLimit: v.optional(v.nullable(inRange(SHAPE_RANGES.timeLimit)), null),
};

const HEX = fields({
  start: listOfItems(oneOf(FACES), 1, MOST_STARTING_BLOCKS),
  faces: oneOf(FACE_RULES),
  thickness: inRange(SHAPE_RANGES.thickness),
  ...EITHER_SHAPE,
});

/** A cube is the same on every face and has no starting blocks, so its file says nothing of those. */
const CUBE = v.pipe(
  fields(EITHER_SHAPE),
  v.transform((cube): ShapeSettings => ({ start: [], faces: 'any', thickness: 1, ...cube })),
);

export const PRESET_FILE = v.pipe(
  fields({
    kind: v.literal('preset', faults.value.notExactly('"preset"')),
    version: wholeNumberIn(1, PRESET_VERSION),
    name: textUpTo(LONGEST_NAME),
    hex: v.optional(v.nullable(HEX), null),
    cube: v.optional(v.nullable(CUBE), null),
    bumps: v.optional(
      fields({ chance: inRange(BUMP_RANGES.chance), strength: inRange(BUMP_RANGES.strength) }),
      { ...NO_BUMPS },
    ),
  }),
  v.check(({ hex, cube }) => hex !== null || cube !== null, faults.preset.noShape),
  v.transform(({ name, hex, cube, bumps }): Preset => ({ name, hex, cube, bumps })),
);

export function checkPreset(value: unknown): Preset {
  checkHeading(value, 'preset', PRESET_VERSION);
  return checked(PRESET_FILE, value);
}

/** A preset as its file holds it. */
export function presetFileOf({ name, hex, cube, bumps }: Preset) {
  const withoutFaces = ({
    start: _start,
    faces: _faces,
    thickness: _thickness,
    ...rest
  }: ShapeSettings) => rest;
  return {
    kind: 'preset',
    version: PRESET_VERSION,
    name,
    hex,
    cube: cube && withoutFaces(cube),
    bumps,
  } as const;
}
