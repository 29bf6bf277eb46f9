// What happens to the preset on the desk.

import type { StoreApi } from 'zustand/vanilla';
import type { Preset, ShapeSettings } from '../../physics/preset';
import { listPresets } from '../../store/saved-presets';
import { builtInName, isKept, titleOf } from '../parts/preset-names';
import { labText } from '../text/lab';
import { presetInForce, type Desk } from './lab';

/** A built-in preset's name always means its own settings, so a change to one makes a copy. */
export function editPreset(desk: StoreApi<Desk>, changes: Partial<Preset>): void {
  const { preset } = desk.getState();
  const name = builtInName(preset) ? labText.presets.ownVersionOf(titleOf(preset)) : preset.name;
  // An offer to undo would by now throw away this change too.
  desk.setState({ preset: { ...preset, name, ...changes }, notice: null });
}

export function editShape(desk: StoreApi<Desk>, changes: Partial<ShapeSettings>): void {
  const state = desk.getState();
  editPreset(desk, { [state.shape]: { ...presetInForce(state)[state.shape], ...changes } });
}

/** Puts a preset on the desk. If that pushes unsaved work off it, the work can be had back. */
export function openPreset(desk: StoreApi<Desk>, preset: Preset): void {
  const { preset: earlier, shape, saved } = desk.getState();
  const message = labText.presets.setAside(titleOf(earlier));
  desk.setState({
    preset,
    shape: preset[shape] ? shape : preset.hex ? 'hex' : 'cube',
    notice: isKept(earlier, saved) ? null : { message, undo: earlier },
  });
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
