import { CATALOGUE } from '../../../games/catalogue';
import { changesBetween } from '../../../lab/dial';
import {
  tuneTable,
  type Sitting,
  type TableGoal,
  type TunedTable,
} from '../../../lab/games/tune-table';
import { createGameJob } from '../game-job';
import { playersText } from './words/players';

interface TableTuning {
  readonly from: Sitting;
  readonly goal: TableGoal;
  /** The number of games that the search took, once it is over. */
  readonly searched: number | null;
  readonly tuned: TunedTable | null;
}

export const tuningJob = createGameJob<TableTuning>();

/** Each tuning has seeds of its own, so that one which chance misled is worth running again. */
let tunings = 0;

/** The settings of the tower that differ between the two. */
export function towerChanges({ table: before }: Sitting, { table: after }: Sitting) {
  const shape = CATALOGUE[before.game].shape!;
  return changesBetween(before.preset[shape]!, after.preset[shape]!);
}

export function runTuning(from: Sitting, wanted: Omit<TableGoal, 'seed'>): Promise<void> {
  const goal = { ...wanted, seed: ++tunings };
  return tuningJob.start({ from, goal, searched: null, tuned: null }, async ({ measure, note }) => {
    const onCheck = () => note({ searched: tuningJob.store.getState().finished });
    const tuned = await tuneTable(from, goal, measure, onCheck);
    const { table } = tuned;
    const isChanged = Object.keys(towerChanges(from, tuned)).length > 0;
    // After what it gives, which is not what was asked for if that was out of reach.
    const name = playersText.tune.presetName(Math.round(tuned.collapses.value));
    const preset = isChanged ? { ...table.preset, name } : table.preset;
    note({ tuned: { ...tuned, table: { ...table, preset } } });
  });
}
