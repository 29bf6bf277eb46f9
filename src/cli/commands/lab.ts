import type { Command } from 'commander';
import { HANDICAP_NAMES, HANDICAPS, type HandicapName } from '../../hands/handicaps';
import { quote } from '../../input/input-error';
import { bandsOf, brierScores, type Band } from '../../lab/calibration';
import { shareOut } from '../../lab/share-out';
import { histogram, RULEBOOK_BAND, summarise } from '../../lab/statistics';
import { NEVER_FELL, type Experiment, type PlacedBlock } from '../../lab/trial';
import { loadExperiment, withExperimentOptions, type ExperimentFlags } from '../experiment';
import { choiceOption, countOption } from '../options';
import { bar, counted, formatRate, progressBar, report } from '../output';
import { measureOn, withWorkers, type Workers } from '../workers';

const MOST_TOWERS = 100_000;

/** One row for each height from the lowest fall to the highest. `|` marks the rulebook's band. */
function drawHistogram(heights: readonly number[]): string[] {
  const counts = histogram(heights);
  const most = Math.max(...counts);
  const rows = counts.map((count, height) => {
    const label = height === NEVER_FELL ? 'stood' : String(height);
    const inBand = height >= RULEBOOK_BAND.low && height <= RULEBOOK_BAND.high;
    return `${label.padStart(5)} ${inBand ? '|' : ' '} ${bar(count / most)} ${count}`;
  });
  return rows.slice(counts.findIndex(Boolean), counts.findLastIndex(Boolean) + 1);
}

function describeBand({ from, below, blocks, shown, fell }: Band): string {
  const range =
    from === null ? `under ${below}` : below === null ? `${from} or more` : `${from}-${below}`;
  return `  ${range}: ${counted(blocks, 'block')}, shown ${(100 * shown).toFixed(1)}%, fell ${formatRate(fell)}`;
}

function describeRisk(blocks: readonly PlacedBlock[]): string[] {
  const brier = brierScores(blocks);
  return [
    '',
    'By the risk that was shown:',
    ...bandsOf(blocks, 'risk').map(describeBand),
    "By the weakest joint's margin, in widths:",
    ...bandsOf(blocks, 'margin').map(describeBand),
    `Brier score ${brier.risk.toFixed(4)}, against ${brier.height.toFixed(4)} for the height alone. Lower is better.`,
  ];
}

interface Flags extends ExperimentFlags {
  readonly towers: number;
  readonly handicap: HandicapName;
  readonly blocks?: boolean;
}

async function build(workers: Workers, experiment: Experiment, { towers, blocks }: Flags) {
  if (!blocks) return { heights: await measureOn(workers)(experiment, towers) };
  const record = (worker: Workers[number], trial: number) => worker.recordTrial(experiment, trial);
  const trials = await shareOut(workers, towers, record, {
    onResult: progressBar('tower', towers),
  });
  return {
    heights: trials.map(({ height }) => height),
    blocks: trials.flatMap((trial) => trial.blocks),
  };
}

async function lab(flags: Flags): Promise<void> {
  const { shape, hand, towers, handicap } = flags;
  const { preset, experiment } = await loadExperiment(flags);
  const { heights, blocks } = await withWorkers(Math.min(flags.workers, towers), (workers) =>
    build(workers, { ...experiment, handicap: HANDICAPS[handicap] }, flags),
  );
  const help = handicap === 'none' ? '' : `, ${handicap} handicap`;
  const { median, p10, p90, inBand } = summarise(heights);
  const medianInterval = [median.low, median.high];
  report(
    flags.json,
    { heights, median: median.value, p10, p90, medianInterval, inBand, blocks },
    () => [
      `Height at collapse: ${counted(towers, `${shape} tower`)}, preset ${quote(preset.name)}, ${hand} hand${help}`,
      '',
      ...drawHistogram(heights),
      '',
      `Median ${median.value} (95% interval ${median.low}-${median.high}); 10th percentile ${p10}, 90th ${p90}, all by nearest rank.`,
      `Fell at ${RULEBOOK_BAND.low}-${RULEBOOK_BAND.high} blocks (|): ${formatRate(inBand)}.`,
      ...(blocks ? describeRisk(blocks) : []),
    ],
  );
}

export function addLab(program: Command): void {
  withExperimentOptions(program.command('lab'))
    .description('let a simulated hand build towers until each falls')
    .addOption(countOption('--towers <number>', 'how many towers', MOST_TOWERS).default(200))
    .addOption(
      choiceOption('--handicap <level>', 'help for the hand', HANDICAP_NAMES).default('none'),
    )
    .option('--blocks', "also give each block's risk, and whether it fell")
    .action(lab);
}
