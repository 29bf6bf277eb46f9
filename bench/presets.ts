// Measures the built-in presets, and prints the figures of docs/designers/presets.md.

import { formatRate } from '../src/cli/output';
import { HAND_LEVELS } from '../src/hands/hand';
import { HANDICAPS } from '../src/hands/handicaps';
import { rate, summarise } from '../src/lab/statistics';
import { heightAtCollapse, nextAttempt, playToVerdict, runTrial } from '../src/lab/trial';
import { SHAPES } from '../src/physics/block';
import { NO_HANDICAP, settingsFor } from '../src/physics/preset';
import { PRESET_NAMES, PRESETS } from '../src/physics/presets';
import { deriveSeed } from '../src/rules/core/random';
import { SCRIPTS } from './scripts';

const SEED = 2001;
const TOWERS = 200;

const range = (count: number) => Array.from({ length: count }, (_, i) => i);

function print(label: string, heights: number[]): void {
  const { towers, median, p10, p90, inBand } = summarise(heights);
  const middle = `median ${median.value} (${median.low}-${median.high})`;
  console.log(
    `${label}: ${towers} towers, ${middle}, p10 ${p10}, p90 ${p90}, at 10-15 ${formatRate(inBand)}`,
  );
}

for (const name of PRESET_NAMES) {
  for (const shape of SHAPES) {
    const settings = settingsFor(PRESETS[name], shape);
    if (!settings) continue;
    for (const hand of HAND_LEVELS) {
      const judged = name === 'standard' || hand === (name === 'gentle' ? 'novice' : 'regular');
      if (!judged) continue;
      const experiment = { settings, hand, handicap: NO_HANDICAP, seed: SEED };
      const heights = range(TOWERS).map((trial) => runTrial(experiment, trial));
      print(`${name} ${shape} ${hand}`, heights);
    }
  }
}

for (const shape of SHAPES) {
  const settings = settingsFor(PRESETS.standard, shape)!;
  const regular = { settings, hand: 'regular', handicap: NO_HANDICAP, seed: SEED } as const;

  for (const [name, script] of Object.entries(SCRIPTS)) {
    const heights = range(TOWERS).map((trial) =>
      heightAtCollapse(settings, (tower) => ({
        motion: nextAttempt(regular, trial, tower).motion,
        hand: script(deriveSeed(SEED + 1, trial, tower.length)),
      })),
    );
    print(`standard ${shape}, dead centre ${name}`, heights);
  }

  // Each hand tries its own block on every tower that the regular hand meets.
  const rivals = {
    regular: { ...regular, seed: SEED + 2 },
    novice: { ...regular, hand: 'novice', seed: SEED + 2 },
    'novice with the fair handicap': {
      ...regular,
      hand: 'novice',
      handicap: HANDICAPS.fair,
      seed: SEED + 2,
    },
  } as const;
  const topples = Object.values(rivals).map(() => 0);
  let tries = 0;
  for (const trial of range(TOWERS / 2)) {
    heightAtCollapse(settings, (tower) => {
      tries++;
      Object.values(rivals).forEach((rival, i) => {
        if (playToVerdict(nextAttempt(rival, trial, tower)).outcome === 'collapsed') topples[i]++;
      });
      return nextAttempt(regular, trial, tower);
    });
  }
  Object.keys(rivals).forEach((name, i) => {
    console.log(
      `standard ${shape}, ${name}: topples ${formatRate(rate(topples[i], tries))} of ${tries} blocks`,
    );
  });
}
