// What happens to the open preset.

import type { StoreApi } from 'zustand/vanilla';
import { SHAPES, type Shape } from '../../../physics/block';
import type { Preset, ShapeSettings } from '../../../physics/preset';
import { PRESETS } from '../../../physics/presets';
import { dropDraft, keepDraft } from '../../../storage/lab-work';
import { listPresets } from '../../../storage/saved-presets';
import { isolated } from '../../kit/isolated';
import { builtInName, isKept, isSamePreset, titleOf } from '../../kit/preset-names';
import { presetInForce, type LabState, type Notice } from './lab';
import { labText } from './words/lab';

/** A built-in preset's name always means its own settings, so a change to one makes a copy. */
export function editPreset(store: StoreApi<LabState>, changes: Partial<Preset>): void {
  const { preset, shape, saved } = store.getState();
  const name = builtInName(preset) ? labText.presets.ownVersionOf(titleOf(preset)) : preset.name;
  const edited = { ...preset, name, ...changes };
  store.setState({ preset: edited, notice: null });
  if (isKept(edited, saved)) dropDraft(preset);
  else keepDraft(edited, shape, preset);
}

export function editShape(store: StoreApi<LabState>, changes: Partial<ShapeSettings>): void {
  const state = store.getState();
  editPreset(store, { [state.shape]: { ...presetInForce(state)[state.shape], ...changes } });
}

/** Makes the changes that a tuning found, and no others, to whichever preset is open. */
export function adoptTuning(
  store: StoreApi<LabState>,
  shape: Shape,
  changes: Partial<ShapeSettings>,
): void {
  store.setState({ shape });
  if (Object.keys(changes).length > 0) editShape(store, changes);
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

/** Puts a open preset. If that pushes unsaved work off it, the work can be had back. */
export function openPreset(
  store: StoreApi<LabState>,
  preset: Preset,
  wanted = store.getState().shape,
): void {
  const { preset: earlier, shape: earlierShape, saved } = store.getState();
  const shape = preset[wanted] ? wanted : preset.hex ? 'hex' : 'cube';
  const isSetAside = !isKept(earlier, saved) && !isSamePreset(earlier, preset);
  store.setState({ preset, shape, notice: isSetAside ? offerBack(earlier) : null });
  if (isSetAside) keepDraft(earlier, earlierShape);
  if (!isKept(preset, saved)) keepDraft(preset, shape);
}

/** Makes a change to the stored presets, if any, and lists them again. False if storage refused. */
export async function storePresets(
  store: StoreApi<LabState>,
  change?: Promise<void>,
): Promise<boolean> {
  try {
    await change;
    store.setState({ saved: await listPresets() });
    return true;
  } catch {
    return false;
  }
}
