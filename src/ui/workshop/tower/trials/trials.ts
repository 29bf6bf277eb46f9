import type { Results } from '../../../../files/results-csv';
import type { HandLevel } from '../../../../hands/hand';
import type { Job } from '../../../../lab/jobs/job';
import { shareOut } from '../../../../lab/share-out';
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

/** The entrants take turns, so that their charts fill in together. */
export function runTrials(job: Job<TrialReport>, plan: TrialPlan): Promise<void> {
  const { entrants, hand, seed, towers } = plan;
  let results = entrants.map((entrant): Results => {
    return { ...entrant, hand, seed, heights: Array.from({ length: towers }, () => null) };
  });
  return job.start({ plan, results }, async ({ builders, note }) => {
    await shareOut(builders, towers * entrants.length, async (build, turn) => {
      const entrant = turn % entrants.length;
      const trial = Math.floor(turn / entrants.length);
      const { settings } = entrants[entrant]!;
      const height = await build({ settings, hand, seed, handicap: NO_HANDICAP }, trial);
      const earlier = results[entrant]!;
      results = results.with(entrant, { ...earlier, heights: earlier.heights.with(trial, height) });
      note({ results });
    });
  });
}

/** Whether results of one plan no longer describe the other. Names and counts change no tower. */
export function isStale(run: TrialPlan, wanted: TrialPlan): boolean {
  const essence = ({ entrants, hand, seed }: TrialPlan) =>
    JSON.stringify([hand, seed, entrants.map(({ settings }) => Object.entries(settings).sort())]);
  return essence(run) !== essence(wanted);
}
