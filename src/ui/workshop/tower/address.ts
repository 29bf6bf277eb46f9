import { makePresetCode, parsePresetCode } from '../../../files/preset-link';
import { InputError } from '../../../input/input-error';
import { SHAPES, type Shape } from '../../../physics/block';
import type { Preset } from '../../../physics/preset';
import { PRESETS } from '../../../physics/presets';
import { labWork } from '../../../storage/lab-work';
import { isSamePreset } from '../../kit/preset-names';
import { offerBack, shapeMeantBy } from './editing';
import type { Opening } from './lab';
import { labText } from './words/lab';

/**
 * What `?lab&preset=...&shape=...` asks for. With no preset, it is the latest unsaved one. A bad
 * link opens Standard, and says why.
 */
export function readAddress(query: string): Opening {
  const params = new URLSearchParams(query);
  const code = params.get('preset');
  const asked = SHAPES.find((shape) => shape === params.get('shape'));
  const [draft] = labWork.getState().drafts;
  const unsaved = draft ? parsePresetCode(draft.code) : null;
  if (code === null) {
    return {
      preset: unsaved ?? PRESETS.standard,
      shape: asked ?? draft?.shape ?? 'hex',
      notice: null,
    };
  }
  try {
    const preset = parsePresetCode(code);
    const notice = unsaved && !isSamePreset(preset, unsaved) ? offerBack(unsaved) : null;
    return { preset, shape: asked ?? shapeMeantBy(preset) ?? 'hex', notice };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const notice = { message: labText.share.badLink(error.message), problem: true };
    return { preset: PRESETS.standard, shape: asked ?? 'hex', notice };
  }
}

/** It spells out even a built-in preset, which a later release may tune differently. */
export function addressOf(preset: Preset, shape: Shape): string {
  return new URL(`?lab&preset=${makePresetCode(preset)}&shape=${shape}`, location.href).href;
}
