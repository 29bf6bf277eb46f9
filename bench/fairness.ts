// How often the simulation's verdict, and the block on which it comes, agree with statics.

import { formatRate } from '../src/cli/output';
import { rate } from '../src/lab/statistics';
import { buildTower } from '../src/physics/scripted-tower';
import { staticsTowers } from '../tests/physics/statics-towers';

const towers = staticsTowers({ count: 2000, seed: 3001, least: 0.005, most: 0.015 });
let right = 0;
for (const [index, { tower, fellAt }] of towers.entries()) {
  const found = buildTower(tower, { verdictOnly: true }).fellAt;
  if (found === fellAt) right++;
  else console.log(`Tower ${index}: statics says ${fellAt}, the simulation ${found}`);
}
console.log(`${right} of ${towers.length} agree: ${formatRate(rate(right, towers.length))}`);
