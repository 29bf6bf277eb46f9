import { createSandbox, type Sandbox } from '../../lab/jobs/sandbox';
import type { Shape } from '../../physics/block';
import { NO_HANDICAP, settingsFor, type Preset } from '../../physics/preset';
import { PRESET_NAMES, PRESETS } from '../../physics/presets';
import { bestKey } from '../../storage/personal-bests';
import { builtInName } from '../kit/preset-names';

/** What is being stacked. The preset has settings for the shape. */
export interface FreeTower {
  readonly shape: Shape;
  readonly preset: Preset;
}

export function keyOf({ shape, preset }: FreeTower): string {
  return bestKey(settingsFor(preset, shape)!, builtInName(preset));
}

/** `?stack&shape=cube&preset=harder`, or the standard hexagons for whatever it does not name. */
export function towerAt(query: string): FreeTower {
  const params = new URLSearchParams(query);
  const shape = params.get('shape') === 'cube' ? 'cube' : 'hex';
  const name = PRESET_NAMES.find((one) => one === params.get('preset') && PRESETS[one][shape]);
  return { shape, preset: PRESETS[name ?? 'standard'] };
}

export function addressOf({ shape, preset }: FreeTower): string {
  return `?stack&shape=${shape}&preset=${builtInName(preset) ?? 'standard'}`;
}

/** A sandbox in a person's hands, which reports each height to which they raise the tower. */
export function startStacking(
  { shape, preset }: FreeTower,
  seed: number,
  onRaised: (height: number) => void,
): Sandbox {
  const settings = settingsFor(preset, shape)!;
  const sandbox = createSandbox({ settings, hand: 'regular', handicap: NO_HANDICAP, seed });
  sandbox.handTo('person');
  sandbox.store.subscribe((now, before) => {
    const raised = now.trial === before.trial && now.tower.length > before.tower.length;
    if (raised) onRaised(now.tower.length);
  });
  return sandbox;
}
