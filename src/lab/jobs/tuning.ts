import type { Experiment } from '../trial';
import { tune, type Probe, type Tuning } from '../tune';
import type { Job } from './job';

export interface TuningReport {
  /** Where the search began. */
  readonly experiment: Experiment;
  readonly target: number;
  readonly probes: readonly Probe[];
  readonly tuning: Tuning | null;
}

export type TuningJob = Job<TuningReport, Experiment, number>;

export function runTuning(job: TuningJob, experiment: Experiment, target: number) {
  let probes: readonly Probe[] = [];
  return job.start({ experiment, target, probes, tuning: null }, async ({ measure, note }) => {
    const tuning = await tune(experiment, target, measure, (probe) => {
      probes = [...probes, probe];
      note({ probes });
    });
    note({ tuning });
  });
}
