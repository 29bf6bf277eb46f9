import { NO_BUMPS, type Preset, type ShapeSettings } from './preset';

/** From gentler to harder. */
export const PRESET_NAMES = ['gentle', 'easier', 'standard', 'harder', 'all-upright'] as const;
export type PresetName = (typeof PRESET_NAMES)[number];

// As in the rulebook, the three starting blocks set the difficulty: none, one or all stand upright.
const FLAT_START = ['flat', 'flat', 'flat'] as const;
const UPRIGHT_START = ['upright', 'upright', 'upright'] as const;

const HEX: ShapeSettings = {
  start: ['upright', 'flat', 'flat'],
  faces: 'any',
  thickness: 0.6,
  friction: 0.5,
  tableSoftness: 0.18,
  sway: 0.02,
  swayPerBlock: 0.053,
  swayPerSecond: 0.05,
  timeLimit: null,
};

const CUBE: ShapeSettings = {
  ...HEX,
  start: [],
  thickness: 1,
  tableSoftness: 0.37,
  sway: 0.03,
  swayPerBlock: 0.061,
};

const GENTLE = { friction: 0.7, sway: 0.01, swayPerSecond: 0 };
const HARDER_HEX = { start: UPRIGHT_START, tableSoftness: 0.4, sway: 0.15, swayPerBlock: 0.07 };

/** A preset by how it differs from the standard one. */
function preset(
  name: PresetName,
  hex: Partial<ShapeSettings>,
  cube: Partial<ShapeSettings> | null,
): Preset {
  return { name, hex: { ...HEX, ...hex }, cube: cube && { ...CUBE, ...cube }, bumps: NO_BUMPS };
}

export const PRESETS: Readonly<Record<PresetName, Preset>> = {
  gentle: preset(
    'gentle',
    { ...GENTLE, start: FLAT_START, tableSoftness: 0.2, swayPerBlock: 0.017 },
    { ...GENTLE, tableSoftness: 0.12, swayPerBlock: 0.017 },
  ),
  easier: preset(
    'easier',
    { start: FLAT_START, tableSoftness: 0.35, swayPerBlock: 0.038 },
    { tableSoftness: 0.2, swayPerBlock: 0.042 },
  ),
  standard: preset('standard', {}, {}),
  harder: preset('harder', HARDER_HEX, { tableSoftness: 0.9, sway: 0.25, swayPerBlock: 0.08 }),
  'all-upright': preset('all-upright', { ...HARDER_HEX, faces: 'upright' }, null),
};
