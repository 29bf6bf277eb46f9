// A preset as it travels in a link: `1.` and then, in base64url, the JSON
// `[name, hex, cube, bumps]`, where each part lists its values in the order given here.
// Links that have been shared must always open, so a change of order needs a new version.

import * as v from 'valibot';
import { faults } from '../input/faults';
import { InputError } from '../input/input-error';
import { readChoice } from '../input/typed-values';
import type { Preset } from '../physics/preset';
import { PRESET_NAMES, PRESETS } from '../physics/presets';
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

function toBase64Url(text: string): string {
  const bytes = String.fromCharCode(...new TextEncoder().encode(text));
  return btoa(bytes).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function fromBase64Url(code: string): string {
  const bytes = atob(code.replaceAll('-', '+').replaceAll('_', '/'));
  return new TextDecoder('utf-8', { fatal: true }).decode(
    Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)),
  );
}

function unpack(code: string): v.InferOutput<typeof PARTS> {
  try {
    return v.parse(PARTS, JSON.parse(fromBase64Url(code)));
  } catch {
    throw new InputError(faults.link.damaged);
  }
}

/** The value of a link's `preset`. Two presets have the same code only if they are the same. */
export function makePresetCode({ name, hex, cube, bumps }: Preset): string {
  const parts = [
    name,
    hex && HEX_ORDER.map((key) => hex[key]),
    cube && CUBE_ORDER.map((key) => cube[key]),
    BUMP_ORDER.map((key) => bumps[key]),
  ];
  return `${LINK_VERSION}.${toBase64Url(JSON.stringify(parts))}`;
}

/** Reads a code, or the name of a built-in preset. */
export function parsePresetCode(text: string): Preset {
  const [, version, code] = /^(\d{1,4})\.(.*)$/s.exec(text) ?? [];
  if (code === undefined) return PRESETS[readChoice(text, PRESET_NAMES)];
  if (Number(version) > LINK_VERSION) {
    throw new InputError(faults.link.newer(version!, LINK_VERSION));
  }
  const [name, hex, cube, bumps] = unpack(code);
  return checkPreset({ kind: 'preset', version: Number(version), name, hex, cube, bumps });
}
