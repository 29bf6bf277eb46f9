// A preset's code in a link holds the JSON `[name, hex, cube, bumps]`, where each part lists its
// values in the order given here. A change of order needs a new version.

import * as v from 'valibot';
import { readChoice } from '../input/typed-values';
import type { Preset } from '../physics/preset';
import { PRESET_NAMES, PRESETS } from '../physics/presets';
import { bytesToJson, damagedLink, isCode, jsonToBytes, makeCode, parseCode } from './link-code';
import { checkPreset } from './preset-file';

const LINK_VERSION = 1;

const CUBE_ORDER = [
  'friction',
  'tableSoftness',
  'sway',
  'swayPerBlock',
  'swayPerSecond',
  'timeLimit',
] as const;
const HEX_ORDER = ['start', 'faces', 'thickness', ...CUBE_ORDER] as const;
const BUMP_ORDER = ['chance', 'strength'] as const;

const partOf = (order: readonly string[]) =>
  v.pipe(
    v.array(v.unknown()),
    v.length(order.length),
    v.transform((values) => Object.fromEntries(order.map((key, i) => [key, values[i]]))),
  );

const PARTS = v.strictTuple([
  v.unknown(),
  v.nullable(partOf(HEX_ORDER)),
  v.nullable(partOf(CUBE_ORDER)),
  partOf(BUMP_ORDER),
]);

/** The value of a link's `preset`. Two presets have the same code only if they are the same. */
export function makePresetCode({ name, hex, cube, bumps }: Preset): string {
  const parts = [
    name,
    hex && HEX_ORDER.map((key) => hex[key]),
    cube && CUBE_ORDER.map((key) => cube[key]),
    BUMP_ORDER.map((key) => bumps[key]),
  ];
  return makeCode(LINK_VERSION, jsonToBytes(parts));
}

/** Reads a code, or the name of a built-in preset. */
export function parsePresetCode(text: string): Preset {
  if (!isCode(text)) return PRESETS[readChoice(text, PRESET_NAMES)];
  const parts = v.safeParse(PARTS, bytesToJson(parseCode(text, LINK_VERSION)));
  if (!parts.success) throw damagedLink();
  const [name, hex, cube, bumps] = parts.output;
  return checkPreset({ kind: 'preset', version: 1, name, hex, cube, bumps });
}
