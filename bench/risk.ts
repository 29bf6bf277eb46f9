// Prints the figures of docs/designers/risk.md: how well the risk that is shown foretells the real physics.
// npx tsx bench/risk.ts [--part P] [--towers N] [--seed N]

import { parseArgs } from 'node:util';
import { HAND_LEVELS } from '../src/hands/hand';
import { HANDICAP_NAMES, HANDICAPS } from '../src/hands/handicaps';
import { profileOf } from '../src/hands/profile';
import { readChoice, readWholeNumber } from '../src/input/typed-values';
import { bandsOf, brierScores } from '../src/lab/calibration';
import { blocksOf, nextAttempt, playToVerdict, towersOf } from '../src/lab/trial';
import { SHAPES } from '../src/physics/block';
import { settingsFor } from '../src/physics/preset';
import { PRESETS } from '../src/physics/presets';
import { startingTower } from '../src/physics/starting-tower';
import { ROUGH_LANDINGS } from '../src/risk/landing';
import { blockRisks } from '../src/risk/risk';
import { createRandom, deriveSeed, pick } from '../src/rules/core/random';
import { randomSettings } from './random-settings';

/** The network was not fitted to any tower that comes from this seed. */
const FRESH_SEED = '86028';
const RESAMPLES = 400;
/** Few blocks have a middling risk, so each such tower is tried with so many more. */
const MIDDLING = { from: 0.2, below: 0.8, tries: 7 };

const text = { type: 'string' } as const;
const { values } = parseArgs({ options: { part: text, towers: text, seed: text } });
const seed = readWholeNumber(values.seed ?? FRESH_SEED, 0, 2 ** 32 - 1);
const range = (count: number) => Array.from({ length: count }, (_, index) => index);
const points = (share: number) => (100 * share).toFixed(1);
const standard = (shape) => settingsFor(PRESETS.standard, shape)!;

function build(towers: number, kind: number, choose) {
  return range(towers).map((trial) => {
    const table = choose(createRandom(deriveSeed(seed, kind, trial)));
    const experiment = { ...table, handicap: HANDICAPS[table.help], seed: deriveSeed(seed, kind) };
    const built = towersOf(experiment, trial);
    const blocks = blocksOf(experiment, built);
    const again = blocks.flatMap((block, index) => {
      if (block.risk < MIDDLING.from || block.risk >= MIDDLING.below) return [];
      return range(MIDDLING.tries).map((attempt) => {
        const retry = { ...experiment, seed: deriveSeed(experiment.seed, attempt + 1) };
        const { outcome } = playToVerdict(nextAttempt(retry, trial, built.towers[index]!));
        return { ...block, fell: outcome === 'collapsed' };
      });
    });
    return { ...table, blocks, again };
  });
}

/** For each band: the share that fell less the risk shown, in points, with its 95% interval. */
function printBands(label: string, towers): void {
  const blocks = towers.flatMap((tower) => tower.blocks);
  const again = towers.flatMap((tower) => tower.again);
  console.log(`${label}: ${towers.length} towers, ${blocks.length} blocks`);
  for (const by of ['risk', 'margin'] as const) {
    const bands = bandsOf(by === 'risk' ? [...blocks, ...again] : blocks, by).map(
      ({ from, shown, fell }) => {
        const [gap, low, high] = [fell.value, fell.low, fell.high].map((each) =>
          points(each - shown),
        );
        return `${from ?? 0}+: ${gap} (${low} to ${high})`;
      },
    );
    console.log(`  by ${by}: ${bands.join(', ')}`);
  }
}

/** The interval comes from drawing the towers again and again. */
function printBrier(towers): void {
  const gain = (some) => {
    const { risk, height } = brierScores(some.flatMap((tower) => tower.blocks));
    return 1 - risk / height;
  };
  const random = createRandom(seed);
  const gains = range(RESAMPLES).map(() => gain(towers.map(() => pick(random, towers))));
  const [low, high] = [0.025, 0.975].map((at) => gains.toSorted((a, b) => a - b)[at * RESAMPLES]);
  console.log(
    `  Brier score better than the height's by ${points(gain(towers))}% (${points(low)}-${points(high)})`,
  );
}

function onStandard(count: number): void {
  for (const [kind, shape] of SHAPES.entries()) {
    const table = { settings: standard(shape), hand: 'regular', help: 'none' };
    const towers = build(count, kind, () => table);
    printBands(`standard, ${shape}, regular hand`, towers);
    printBrier(towers);
  }
}

/** Every tower has a hand and a handicap drawn at random, and two in three a preset too. */
function mixed(count: number): void {
  const towers = build(count, SHAPES.length, (random) => {
    const preset = pick(random, ['standard', 'random', 'random']);
    const shape = pick(random, SHAPES);
    const settings = preset === 'random' ? randomSettings(random, shape) : standard(shape);
    const [hand, help] = [pick(random, HAND_LEVELS), pick(random, HANDICAP_NAMES)];
    return { preset, shape, settings, hand, help };
  });
  const groups = { preset: ['random'], shape: SHAPES, hand: HAND_LEVELS, help: HANDICAP_NAMES };
  for (const [key, names] of Object.entries(groups)) {
    for (const name of names) {
      printBands(
        `${key} ${name}`,
        towers.filter((tower) => tower[key] === name),
      );
    }
  }
}

function speed(calls: number): void {
  const settings = standard('hex');
  const tower = startingTower({
    ...settings,
    start: [...settings.start, ...Array(7).fill('flat')],
  });
  const block = { hand: profileOf('regular') };
  for (const samples of [undefined, ROUGH_LANDINGS]) {
    for (const blocks of [1, 3]) {
      const before = process.cpuUsage();
      for (const _ of range(calls)) blockRisks(settings, tower, Array(blocks).fill(block), samples);
      const milliseconds = process.cpuUsage(before).user / 1000 / calls;
      console.log(
        `${blocks} on 10 blocks${samples ? ', roughly' : ''}: ${milliseconds.toFixed(3)} ms`,
      );
    }
  }
}

const PARTS = { standard: [onStandard, 500], mixed: [mixed, 3000], speed: [speed, 5000] } as const;
const names = Object.keys(PARTS);
for (const part of values.part ? [readChoice(values.part, names)] : names) {
  const [measure, usual] = PARTS[part];
  measure(values.towers ? readWholeNumber(values.towers, 1, 100_000) : usual);
}
