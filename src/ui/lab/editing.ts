// What happens to the preset on the desk.

import type { StoreApi } from 'zustand/vanilla';
import { SHAPES, type Shape } from '../../physics/block';
import type { Preset, ShapeSettings } from '../../physics/preset';
import { PRESETS } from '../../physics/presets';
import { dropDraft, keepDraft } from '../../storage/lab-work';
import { listPresets } from '../../storage/saved-presets';
import { isolated } from '../kit/isolated';
import { builtInName, isKept, isSamePreset, titleOf } from '../kit/preset-names';
import { presetInForce, type Desk, type Notice } from './lab';
import { labText } from './words/lab';

/** A built-in preset's name always means its own settings, so a change to one makes a copy. */
export function editPreset(desk: StoreApi<Desk>, changes: Partial<Preset>): void {
  const { preset, shape, saved } = desk.getState();
  const name = builtInName(preset) ? labText.presets.ownVersionOf(titleOf(preset)) : preset.name;
  const edited = { ...preset, name, ...changes };
  desk.setState({ preset: edited, notice: null });
  if (isKept(edited, saved)) dropDraft(preset);
  else keepDraft(edited, shape, preset);
}

export function editShape(desk: StoreApi<Desk>, changes: Partial<ShapeSettings>): void {
  const state = desk.getState();
  editPreset(desk, { [state.shape]: { ...presetInForce(state)[state.shape], ...changes } });
}

/** Makes the changes that a tuning found, and no others, to whichever preset is on the desk. */
export function adoptTuning(
  desk: StoreApi<Desk>,
  shape: Shape,
  changes: Partial<ShapeSettings>,
): void {
  desk.setState({ shape });
  if (Object.keys(changes).length > 0) editShape(desk, changes);
}

/** The shape that a preset was made for: the only one that it has, or the only one that it changes. */
export function shapeMeantBy(preset: Preset): Shape | undefined {
  const isBuiltIn = (shape: Shape) =>
    Object.values(PRESETS).some((builtIn) =>
      isSamePreset(builtIn, { ...builtIn, [shape]: preset[shape] }),
    );
  const sides = SHAPES.filter((shape) => preset[shape]);
  const own = sides.length === 1 ? sides : sides.filter((shape) => !isBuiltIn(shape));
  return own.length === 1 ? own[0] : undefined;
}

export function offerBack(unsaved: Preset): Notice {
  return { message: labText.presets.setAside(isolated(titleOf(unsaved))), undo: unsaved };
}

/** Puts a preset on the desk. If that pushes unsaved work off it, the work can be had back. */
export function openPreset(
  desk: StoreApi<Desk>,
  preset: Preset,
  wanted = desk.getState().shape,
): void {
  const { preset: earlier, shape: earlierShape, saved } = desk.getState();
  const shape = preset[wanted] ? wanted : preset.hex ? 'hex' : 'cube';
  const isSetAside = !isKept(earlier, saved) && !isSamePreset(earlier, preset);
  desk.setState({ preset, shape, notice: isSetAside ? offerBack(earlier) : null });
  if (isSetAside) keepDraft(earlier, earlierShape);
  if (!isKept(preset, saved)) keepDraft(preset, shape);
}

/** Makes a change to the stored presets, if any, and lists them again. False if storage refused. */
export async function storePresets(desk: StoreApi<Desk>, change?: Promise<void>): Promise<boolean> {
  try {
    await change;
    desk.setState({ saved: await listPresets() });
    return true;
  } catch {
    return false;
  }
}
