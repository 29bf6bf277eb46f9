// The long runs of docs/hosts/rooms.md.
// npm run bench:rooms -- [ROOMS]     npm run test:rooms -- kills|cluster|outages|proxy|browsers [full]

import { readChoice, readWholeNumber } from '../../src/input/typed-values';
import { browsers } from './browsers';
import { load } from './load';
import { cluster, kills, outages } from './mishaps';
import { proxy } from './proxy';

const LONGEST_MINUTES = 20;
setTimeout(() => {
  throw new Error(`The run took more than ${LONGEST_MINUTES} minutes.`);
}, LONGEST_MINUTES * 60_000);

const [name = '', size] = process.argv.slice(2);
const RUNS = {
  kills,
  cluster,
  outages,
  proxy,
  browsers: () => browsers(readChoice(size ?? 'quick', ['quick', 'full'])),
  load: () => load(readWholeNumber(size ?? '200', 4, 1000)),
};
await RUNS[readChoice(name, Object.keys(RUNS))]();
process.exit();
