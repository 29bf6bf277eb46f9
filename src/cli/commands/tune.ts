import type { Command } from 'commander';
import { presetFileOf, withSuffix } from '../../files/preset-file';
import { readNumber } from '../../input/typed-values';
import { tune } from '../../lab/tune';
import type { Preset, TowerSettings } from '../../physics/preset';
import { checkWritable, writeText } from '../disk';
import { loadExperiment, withExperimentOptions, type ExperimentFlags } from '../experiment';
import { option } from '../options';
import { counted, formatJson, report } from '../output';
import { measureOn, withWorkers } from '../workers';

const OUT_OF_REACH = 1;

interface Flags extends ExperimentFlags {
  readonly median: number;
  readonly out: string;
}

export function tunedPreset(
  preset: Preset,
  { shape, ...settings }: TowerSettings,
  target: number,
): Preset {
  return { ...preset, name: withSuffix(preset.name, `, tuned to ${target}`), [shape]: settings };
}

async function tunePreset(flags: Flags): Promise<void> {
  const { median: target, out, hand, shape, json } = flags;
  const { preset, experiment } = await loadExperiment(flags);
  await checkWritable(out);
  const tuning = await withWorkers(flags.workers, (workers) =>
    tune(experiment, target, measureOn(workers), ({ towers, median }) =>
      console.error(`Tried ${counted(towers, 'tower')}: median ${median}.`),
    ),
  );
  if (!tuning.reached) {
    console.error(
      `A median of ${target} is out of reach for the ${hand} hand on this preset; the nearest is ${tuning.nearest}.`,
    );
    if (json) process.stdout.write(formatJson(tuning));
    process.exitCode = OUT_OF_REACH;
    return;
  }

  const file = presetFileOf(tunedPreset(preset, tuning.settings, target));
  const answer = { reached: true, median: tuning.median, preset: file };
  try {
    await writeText(out, formatJson(file));
  } catch (error) {
    // The disk has changed since it was checked, and the preset took long to find.
    process.stdout.write(formatJson(json ? answer : file));
    throw error;
  }
  report(json, answer, () => [
    `Wrote ${out}: the ${hand} hand's median on ${shape} blocks is ${tuning.median}.`,
  ]);
}

export function addTune(program: Command): void {
  withExperimentOptions(program.command('tune'))
    .description('write a preset on which a hand has a given median height')
    .addOption(
      option('--median <height>', 'the median to aim for', (text) =>
        readNumber(text, 1, 1000),
      ).makeOptionMandatory(),
    )
    .requiredOption('--out <file>', 'where to write the preset')
    .action(tunePreset);
}
