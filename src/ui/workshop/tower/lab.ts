import { createContext, use } from 'react';
import { useStore } from 'zustand';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { FEWEST_RELEASES } from '../../../hands/fit-hand';
import type { HandLevel } from '../../../hands/hand';
import { createJob } from '../../../lab/jobs/job';
import { createSandbox, type Sandbox } from '../../../lab/jobs/sandbox';
import type { TuningJob } from '../../../lab/jobs/tuning';
import { startTowerWorkers } from '../../../lab/jobs/workers';
import type { Experiment } from '../../../lab/trial';
import type { Shape } from '../../../physics/block';
import { NO_HANDICAP, settingsFor, type Preset } from '../../../physics/preset';
import { PRESETS } from '../../../physics/presets';
import type { SavedPreset } from '../../../storage/saved-presets';
import { measureHand, type Practice } from './hand/practice';
import type { TrialsJob } from './trials/trials';

export interface Notice {
  readonly message: string;
  readonly problem?: boolean;
  /** The preset that was put aside, which can be had back. */
  readonly undo?: Preset;
}

/** All that is chosen on the page. */
export interface LabState {
  readonly preset: Preset;
  readonly shape: Shape;
  readonly hand: HandLevel;
  readonly seed: number;
  readonly towers: number;
  /** The preset that the trials put beside this one. */
  readonly rival: Preset | null;
  readonly saved: readonly SavedPreset[];
  /** While this is set, its tower is on the stage. */
  readonly practice: Practice | null;
  readonly notice: Notice | null;
}

export type Opening = Pick<LabState, 'preset' | 'shape' | 'notice'>;

export interface Lab {
  readonly store: StoreApi<LabState>;
  readonly sandbox: Sandbox;
  readonly trials: TrialsJob;
  readonly tuning: TuningJob;
}

/** The preset, or Standard in its place for a shape that it says nothing about. */
export function presetInForce({ preset, shape }: Pick<LabState, 'preset' | 'shape'>): Preset {
  return preset[shape] ? preset : PRESETS.standard;
}

export function experimentOn(chosen: LabState): Experiment {
  const { shape, hand, seed } = chosen;
  return {
    settings: settingsFor(presetInForce(chosen), shape)!,
    hand,
    seed,
    handicap: NO_HANDICAP,
  };
}

export function isSameExperiment(one: Experiment, other: Experiment): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** It opens with the command line's defaults, so that both give the same heights. */
export function createLab({ preset, shape, notice }: Opening): Lab {
  const store = createStore<LabState>(() => ({
    preset,
    shape,
    hand: 'regular',
    seed: 1,
    towers: 200,
    rival: null,
    saved: [],
    practice: null,
    notice,
  }));
  const sandbox = createSandbox(experimentOn(store.getState()));
  store.subscribe((now, before) => {
    const wanted = experimentOn(now);
    if (!isSameExperiment(wanted, experimentOn(before))) sandbox.configure(wanted);
  });
  return {
    store,
    sandbox,
    trials: createJob(startTowerWorkers),
    tuning: createJob(startTowerWorkers),
  };
}

/** Stops the jobs. A practice that has gone far enough is measured, and not thrown away. */
export function closeLab({ store, trials, tuning }: Lab): void {
  for (const job of [trials, tuning]) job.cancel();
  const { practice } = store.getState();
  if (practice && practice.releases.length >= FEWEST_RELEASES) measureHand(practice);
}

export const LabContext = createContext<Lab | null>(null);

export function useLab(): Lab {
  return use(LabContext)!;
}

export function useLabState(): LabState {
  return useStore(useLab().store);
}
