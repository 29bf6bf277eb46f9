// Fits the review's chances to how bots of each level really fare, and writes what it has learnt.
// The same rules, bots and seed give the same file.

import { writeFileSync } from 'node:fs';
import PRIOR from '../../src/games/carbon/review/prior.json';
import { decisionsOf, endingsOf } from './examples';
import { fitSlips, fitWeights } from './fit';
import { duelFor, tableFor } from './tables';

const FILE = new URL('../../src/games/carbon/review/prior.json', import.meta.url);
const tables = (count, firstSeed, setupFor) =>
  Array.from({ length: count }, (_, index) => setupFor(firstSeed + index));

const FOR_WEIGHTS = [...tables(2_189, 2_000_000, tableFor), ...tables(1_000, 3_000_000, duelFor)];
const FOR_SLIPS = FOR_WEIGHTS.slice(0, 80);

async function gather(setups, examplesOf) {
  const examples = [];
  for (const setup of setups) examples.push(await examplesOf(setup));
  return examples.flat();
}

// The reviewer reads this very object, so the slips are measured under the new weights.
PRIOR.weights = fitWeights(await gather(FOR_WEIGHTS, endingsOf));
PRIOR.slips.fill(0);
PRIOR.slips = fitSlips(await gather(FOR_SLIPS, decisionsOf));
writeFileSync(FILE, `${JSON.stringify(PRIOR)}\n`);
