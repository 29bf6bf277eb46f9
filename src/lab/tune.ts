import type { TowerSettings } from '../physics/preset';
import { deriveSeed } from '../rules/core/random';
import { turnDial } from './dial';
import { median, smoothMedian } from './statistics';
import { NEVER_FELL, type Experiment, type Measure } from './trial';

export type Tuning =
  | { readonly reached: true; readonly settings: TowerSettings; readonly median: number }
  /** `nearest` is the median that came closest. */
  | { readonly reached: false; readonly nearest: number };

export interface Probe {
  readonly settings: TowerSettings;
  readonly towers: number;
  readonly median: number;
}

/** Looks for settings on which the experiment's hand has the `target` median height. */
export async function tune(
  experiment: Experiment,
  target: number,
  measure: Measure,
  onProbe?: (probe: Probe) => void,
): Promise<Tuning> {
  // The starting blocks cannot fall by themselves, and neither can a first block on the table.
  const safe = Math.max(1, experiment.settings.start.length);
  if (target < safe + 1) return { reached: false, nearest: safe + 1 };
  if (target > NEVER_FELL) return { reached: false, nearest: NEVER_FELL };

  let [latest, nearest] = [Infinity, Infinity];
  const search = await turnDial(experiment.settings, {
    target,
    floor: safe,
    harder: 'lowers',
    rough: { count: 24, within: 1 },
    fine: { count: 120, within: 0.5 },
    async measure(settings, towers, probe) {
      const seed = deriveSeed(experiment.seed, probe);
      const heights = await measure({ ...experiment, settings, seed }, towers);
      latest = median(heights).value;
      onProbe?.({ settings, towers, median: latest });
      if (Math.abs(latest - target) < Math.abs(nearest - target)) nearest = latest;
      return smoothMedian(heights);
    },
  });
  return search.ending === 'found'
    ? { reached: true, settings: search.settings, median: latest }
    : { reached: false, nearest };
}
