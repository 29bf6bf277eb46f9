import type { Command } from 'commander';
import { checkTowers } from '../../files/tower-file';
import { readNumber } from '../../input/typed-values';
import { shareOut } from '../../lab/share-out';
import type { ScriptOutcome } from '../../physics/scripted-tower';
import { GRAVITY } from '../../physics/units';
import { readJson } from '../disk';
import { jsonOption, option, workersOption } from '../options';
import { counted, progressBar, report } from '../output';
import { withWorkers } from '../workers';

const LONGEST_HOLD_SECONDS = 3600;

interface Flags {
  readonly hold: number;
  readonly workers: number;
  readonly json?: boolean;
}

function describe({ fellAt, restlessAt, drift, poses }: ScriptOutcome, hold: number): string {
  if (restlessAt)
    return `never came to rest after block ${restlessAt}: there is too little friction to stop it`;
  if (drift === null) return `fell at block ${fellAt}`;
  const held = hold > 0 ? `, and drifted ${drift.toExponential(1)} widths in ${hold} s` : '';
  return `stands with ${counted(poses.length, 'block')}${held}`;
}

async function stack(path: string, { hold, workers, json }: Flags): Promise<void> {
  const towers = await readJson(path, checkTowers);
  const outcomes = await withWorkers(Math.min(workers, towers.length), (pool) =>
    shareOut(
      pool,
      towers.length,
      (worker, i) => worker.buildTower(towers[i]!, { holdSeconds: hold }),
      {
        onResult: progressBar('tower', towers.length),
      },
    ),
  );
  const answers = outcomes.map(({ fellAt, restlessAt, drift, poses }) => ({
    fellAt,
    restlessAt,
    drift,
    gravity: GRAVITY,
    poses: poses.map(([x, y, z]) => ({ x, y, z })),
  }));
  report(json, answers, () =>
    outcomes.map((outcome, i) => `Tower ${i + 1} ${describe(outcome, hold)}.`),
  );
}

export function addStack(program: Command): void {
  program
    .command('stack')
    .description("build each tower of a tower file in the game's physics")
    .argument('<file>', 'a tower file')
    .addOption(
      option('--hold <seconds>', 'go on simulating for this long after the last block', (text) =>
        readNumber(text, 0, LONGEST_HOLD_SECONDS),
      ).default(0),
    )
    .addOption(workersOption())
    .addOption(jsonOption())
    .action(stack);
}
