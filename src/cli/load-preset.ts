import { existsSync } from 'node:fs';
import { listOf } from '../files/faults';
import { InputError, quote } from '../files/input-error';
import { checkPreset } from '../files/preset-file';
import type { Shape } from '../physics/block';
import { settingsFor, type Preset, type TowerSettings } from '../physics/preset';
import { PRESET_NAMES, PRESETS } from '../physics/presets';
import { readJson } from './disk';

/** What `--preset` names, which has to be meant for this shape. */
export async function loadPreset(
  nameOrPath: string,
  shape: Shape,
): Promise<{ preset: Preset; settings: TowerSettings }> {
  const name = PRESET_NAMES.find((candidate) => candidate === nameOrPath);
  if (!name && !existsSync(nameOrPath)) {
    throw new InputError(
      `--preset: ${JSON.stringify(nameOrPath)} is no file, nor ${listOf(PRESET_NAMES)}`,
    );
  }
  const preset = name ? PRESETS[name] : await readJson(nameOrPath, checkPreset);
  const settings = settingsFor(preset, shape);
  if (!settings)
    throw new InputError(`--preset: ${quote(preset.name)} has no settings for ${shape} blocks`);
  return { preset, settings };
}
