import { existsSync } from 'node:fs';
import { checkPreset } from '../files/preset-file';
import { InputError, quote } from '../input/input-error';
import { listOf } from '../language/grammar';
import type { Shape } from '../physics/block';
import { settingsFor, type Preset, type TowerSettings } from '../physics/preset';
import { PRESET_NAMES, PRESETS } from '../physics/presets';
import { startStands } from '../physics/start-stands';
import { readJson } from './disk';

/** What is amiss with a preset that is none the less read, as earlier releases stored such. */
export function warningsAbout(settings: TowerSettings | null): string[] {
  if (!settings || startStands(settings)) return [];
  return [
    `${settings.shape}.start: the starting tower cannot stand, and falls at a touch; use fewer upright blocks, more thickness or less tableSoftness`,
  ];
}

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
  if (!name)
    for (const warning of warningsAbout(settings))
      console.error(`warning: ${nameOrPath}: ${warning}`);
  return { preset, settings };
}
