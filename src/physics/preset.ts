import type { BlockForm, Face, Shape } from './block';

export const FACE_RULES = ['any', 'flat', 'upright'] as const;

/** How hard it is to stack blocks of one shape. */
export interface ShapeSettings {
  /** How each starting block stands, from the table up. Cubes have none. */
  readonly start: readonly Face[];
  /** The faces that a block may be put down on. */
  readonly faces: (typeof FACE_RULES)[number];
  readonly thickness: number;
  readonly friction: number;
  /** From 0 for a rigid table. A soft one lets a tall tower wobble and lean. */
  readonly tableSoftness: number;
  /** The hand's widest sway, in widths, over an empty table... */
  readonly sway: number;
  /** ...what each block of the tower adds to it... */
  readonly swayPerBlock: number;
  /** ...and the share by which it grows for each second of hovering. */
  readonly swayPerSecond: number;
  /** Seconds from the first input until the hand lets go, or `null` for no limit. */
  readonly timeLimit: number | null;
}

/** Jolts to the table between actions. */
export interface Bumps {
  /** The chance of one before each action. 0 turns them off. */
  readonly chance: number;
  /** How far the table jumps, in widths. */
  readonly strength: number;
}

export const NO_BUMPS: Bumps = { chance: 0, strength: 0.18 };

export interface Preset {
  readonly name: string;
  /** `null` if the preset is not meant for that shape. */
  readonly hex: ShapeSettings | null;
  readonly cube: ShapeSettings | null;
  readonly bumps: Bumps;
}

/** One shape's side of a preset: all that the physics needs to know. */
export interface TowerSettings extends ShapeSettings, BlockForm {}

export function settingsFor(preset: Preset, shape: Shape): TowerSettings | null {
  const settings = preset[shape];
  return settings && { ...settings, shape };
}

/** Help for one seat's hand. It changes nothing about the tower, which everyone shares. */
export interface Handicap {
  /** The share of the sway that is taken away, from 0 to 1. */
  readonly steadiness: number;
  /** The share by which lowering is slowed, from 0 to 0.5. */
  readonly slowness: number;
  /** The share of the way to the tower's middle that the aim is drawn, from 0 to 1. */
  readonly centring: number;
}

export const NO_HANDICAP: Handicap = { steadiness: 0, slowness: 0, centring: 0 };
