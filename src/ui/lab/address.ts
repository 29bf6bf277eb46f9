import { InputError } from '../../files/input-error';
import { makePresetCode, parsePresetCode } from '../../files/preset-link';
import type { Preset } from '../../physics/preset';
import { PRESETS } from '../../physics/presets';
import { labText } from '../text/lab';
import type { Notice } from './lab';

/** What `?lab&preset=...` asks for. A bad link opens Standard, and says why. */
export function readAddress(query: string): { preset: Preset; notice: Notice | null } {
  const code = new URLSearchParams(query).get('preset');
  try {
    return { preset: code === null ? PRESETS.standard : parsePresetCode(code), notice: null };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const notice = { message: labText.share.badLink(error.message), problem: true };
    return { preset: PRESETS.standard, notice };
  }
}

/** It spells out even a built-in preset, which a later release may tune differently. */
export function addressOf(preset: Preset): string {
  return new URL(`?lab&preset=${makePresetCode(preset)}`, location.href).href;
}
