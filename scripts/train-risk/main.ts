// Fits the risk model's network to the real physics, and writes it. The same physics, presets and
// seed give the same file.

import { createRandom } from '../../src/rules/core/random';
import { meanSquaredError, writeNetwork } from '../fit-network';
import { examplesFrom } from './examples';
import { fit, lessonOf } from './fit';

const FILE = new URL('../../src/risk/fall-network.json', import.meta.url);
const FIRST_SEED = 2_000_000;
const TOWERS = 2_400;

const lessons = [];
for (let tower = 1; tower <= TOWERS; tower++) {
  lessons.push(...examplesFrom(FIRST_SEED + tower - 1).map(lessonOf));
  if (tower % 200 === 0) console.error(`${tower} of ${TOWERS} towers built`);
}
const network = writeNetwork(FILE, fit(lessons, createRandom(FIRST_SEED)));
console.log(
  `Mean squared error on its ${lessons.length} blocks: ${meanSquaredError(network, lessons).toFixed(4)}`,
);
