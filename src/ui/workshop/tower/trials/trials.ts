import type { Results } from '../../../../files/results-csv';
import type { HandLevel } from '../../../../hands/hand';
import { runSideBySide, type Job } from '../../../../lab/jobs/job';
import type { Experiment } from '../../../../lab/trial';
import { NO_HANDICAP, type TowerSettings } from '../../../../physics/preset';

export interface Entrant {
  readonly name: string;
  readonly settings: TowerSettings;
}

export interface TrialPlan {
  /** One preset, or two side by side. */
  readonly entrants: readonly Entrant[];
  readonly hand: HandLevel;
  readonly seed: number;
  readonly towers: number;
}

export interface TrialReport {
  readonly plan: TrialPlan;
  /** One for each entrant. */
  readonly results: readonly Results[];
}

export type TrialsJob = Job<TrialReport, Experiment, number>;

export function runTrials(job: TrialsJob, plan: TrialPlan): Promise<void> {
  const { entrants, hand, seed, towers } = plan;
  const experiments = entrants.map(({ settings }) => ({
    settings,
    hand,
    seed,
    handicap: NO_HANDICAP,
  }));
  const resultsOf = (heights: readonly Results['heights'][]) =>
    entrants.map((entrant, place) => ({ ...entrant, hand, seed, heights: heights[place]! }));
  const results = resultsOf(entrants.map(() => Array(towers).fill(null)));
  return job.start({ plan, results }, ({ workers, note }) =>
    runSideBySide(workers, experiments, towers, (heights) => note({ results: resultsOf(heights) })),
  );
}

/** Whether results of one plan no longer describe the other. Names and counts change no tower. */
export function isStale(run: TrialPlan, wanted: TrialPlan): boolean {
  const essence = ({ entrants, hand, seed }: TrialPlan) =>
    JSON.stringify([hand, seed, entrants.map(({ settings }) => Object.entries(settings).sort())]);
  return essence(run) !== essence(wanted);
}
