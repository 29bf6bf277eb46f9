import { withSuffix } from '../../files/preset-file';
import { makePresetCode } from '../../files/preset-link';
import type { Preset } from '../../physics/preset';
import { PRESET_NAMES, PRESETS, type PresetName } from '../../physics/presets';
import type { SavedPreset } from '../../storage/saved-presets';
import { difficultyText } from './words/difficulty';
import { shellText } from './words/shell';

export function isSamePreset(one: Preset, other: Preset | null): boolean {
  return other !== null && makePresetCode(one) === makePresetCode(other);
}

/** Which built-in preset this is, in every setting and not only by name. */
export function builtInName(preset: Preset): PresetName | undefined {
  return PRESET_NAMES.find((name) => isSamePreset(preset, PRESETS[name]));
}

/** As version 0.1.0 had it, and its saves still do. Its towers fall at the same height as today's. */
const EARLIER_STANDARD: Preset = {
  ...PRESETS.standard,
  hex: { ...PRESETS.standard.hex!, start: ['upright', 'upright', 'upright'], tableSoftness: 0.16 },
};

/** The built-in preset that this is, or was when its game began. */
export function knownName(preset: Preset): PresetName | undefined {
  return isSamePreset(preset, EARLIER_STANDARD) ? 'standard' : builtInName(preset);
}

/** The name to show. */
export function titleOf(preset: Preset): string {
  const name = knownName(preset);
  return name ? shellText.presets[name].name : preset.name.trim() || difficultyText.unnamedPreset;
}

/** Whether this very preset can be opened again from the list. */
export function isKept(preset: Preset, saved: readonly SavedPreset[]): boolean {
  return !!builtInName(preset) || saved.some((entry) => isSamePreset(preset, entry.preset));
}

/** The name itself if no saved preset has it, or else with the lowest number that is free. */
export function freeName(name: string, saved: readonly SavedPreset[]): string {
  const taken = new Set(saved.map(({ preset }) => preset?.name));
  const stem = name.replace(/ \(\d+\)$/, '');
  let candidate = name;
  for (let copy = 2; taken.has(candidate); copy++) {
    candidate = withSuffix(stem, ` (${copy})`);
  }
  return candidate;
}
