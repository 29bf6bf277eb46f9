// Fits the risk model's network to the real physics, and writes it. The same physics, presets and
// seed give the same file.

import { createRandom } from '../../src/rules/core/random';
import { writeNetwork } from '../fit-network';
import { examplesFrom } from './examples';
import { errorOn, fit, lessonOf } from './fit';

const FILE = new URL('../../src/risk/fall-network.json', import.meta.url);
const FIRST_SEED = 2_000_000;
const TOWERS = 2_400;

const lessons = [];
for (let built = 0; built < TOWERS; built++) {
  lessons.push(...examplesFrom(FIRST_SEED + built).map(lessonOf));
  if (built % 200 === 0) console.error(`${built} of ${TOWERS} towers built`);
}
const network = fit(lessons, createRandom(FIRST_SEED));
writeNetwork(FILE, network);
console.log(
  `Mean squared error on its ${lessons.length} blocks: ${errorOn(network, lessons).toFixed(4)}`,
);
