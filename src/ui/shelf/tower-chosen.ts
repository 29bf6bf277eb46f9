import { checkPreset, presetFileOf } from '../../files/preset-file';
import type { Shape } from '../../physics/block';
import type { Preset } from '../../physics/preset';
import { PRESETS } from '../../physics/presets';
import type { SetUpChoices } from '../../storage/set-ups';
import { builtInName } from '../kit/preset-names';

/** For a preset that has no bumps of its own: about one in every three turns. */
const USUAL_BUMP_CHANCE = 0.1;

export interface TowerChosen {
  readonly preset: Preset;
  readonly bumps: boolean;
}

export function asItComes(preset: Preset): TowerChosen {
  return { preset, bumps: preset.bumps.chance > 0 };
}

export function presetOf({ preset, bumps }: TowerChosen): Preset {
  const chance = bumps ? preset.bumps.chance || USUAL_BUMP_CHANCE : 0;
  return { ...preset, bumps: { ...preset.bumps, chance } };
}

type StoredTower = Pick<SetUpChoices, 'preset' | 'bumps'>;

export function storedTower({ preset, bumps }: TowerChosen): StoredTower {
  return { preset: builtInName(preset) ?? presetFileOf(preset), bumps };
}

export function recallTower(
  { preset: stored, bumps }: StoredTower,
  shape: Shape | null,
): TowerChosen {
  const preset = typeof stored === 'string' ? PRESETS[stored] : checkPreset(stored);
  return shape && preset[shape] ? { preset, bumps } : asItComes(PRESETS.standard);
}
