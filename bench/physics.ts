// Our physics beside stock cannon-es and Rapier, in one run and on the same towers.
// Usage: npm run bench [-- --towers N]. Times are CPU time, so other work disturbs them less.

import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { percentile } from '../src/hands/percentile';
import { orientation, type Pose } from '../src/physics/block';
import { buildTower, type TowerScript } from '../src/physics/scripted-tower';
import { Settling } from '../src/physics/settling';
import { TowerWorld } from '../src/physics/tower-world';
import { TICK_SECONDS, ticksIn } from '../src/physics/units';
import { staticsTowers } from '../tests/physics/statics-towers';
import { judgeWith } from './judge';
import { rapier, stockCannon } from './peers';

const HEX = { shape: 'hex', thickness: 0.6, friction: 0.5, tableSoftness: 0 } as const;
/** The best of a search over step rate, iterations, contact stiffness, tolerances and sleeping. */
const RAPIER_TUNING = {
  substeps: 8,
  parameters: {
    numSolverIterations: 8,
    contact_natural_frequency: 300,
    normalizedAllowedLinearError: 1e-4,
    normalizedPredictionDistance: 0.02,
  },
};

const WARM_UP_MILLISECONDS = 5000;
/** The cost of standing is the median of this many runs. */
const REPEATS = 5;

const TUNED_CANNON = 'cannon-es, 240 Hz, 50 iterations';

const PEERS = {
  'cannon-es, defaults': stockCannon(),
  [TUNED_CANNON]: stockCannon({ substeps: 4, iterations: 50 }),
  // Its defaults are made for the Earth's gravity and bodies of about a metre.
  'Rapier, defaults': rapier({ gravity: 9.81 }),
  'Rapier, defaults at our gravity': rapier(),
  'Rapier, tuned': rapier(RAPIER_TUNING),
};

function cpuMilliseconds(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** Flat blocks, each turned against the last so that every joint has 12 points. */
function column(height: number, offsetOf = (_block: number) => 0): Pose[] {
  return Array.from({ length: height }, (_, i) => [
    offsetOf(i),
    0.3 + 0.6 * i,
    0,
    ...orientation('flat', 37 * i),
  ]);
}

function costOfStanding(world: { tick(): void }, seconds: number): number {
  return (
    cpuMilliseconds(() => {
      for (let tick = ticksIn(seconds); tick > 0; tick--) world.tick();
    }) / seconds
  );
}

const { values } = parseArgs({ options: { towers: { type: 'string', default: '40' } } });
const count = Number(values.towers);
const towers = staticsTowers({ count, seed: 4001, least: 0.02, most: 0.06, shapes: ['hex'] });

/** Every engine first runs for the same time on other towers, so none pays for being compiled. */
function warmUp(judge: (script: TowerScript) => unknown): void {
  let spent = 0;
  for (const { tower } of staticsTowers({ count: 200, seed: 1, shapes: ['hex'] })) {
    spent += cpuMilliseconds(() => judge(tower));
    if (spent > WARM_UP_MILLISECONDS) return;
  }
}

const engines = [
  {
    name: 'Carbon Tower',
    judge: (script: TowerScript) => buildTower(script, { verdictOnly: true }).fellAt,
    standing: () => costOfStanding(new TowerWorld(HEX, column(24)), 20),
  },
  ...Object.entries(PEERS).map(([name, peer]) => ({
    name,
    judge: (script: TowerScript) => judgeWith(peer, script),
    standing() {
      const world = peer(HEX);
      for (const pose of column(24)) world.add(pose);
      return costOfStanding(world, 1);
    },
  })),
].map((engine) => ({ ...engine, right: 0, blocks: 0, judging: 0, stood: [] as number[] }));

for (const { judge } of engines) warmUp(judge);
// The engines take turns, so that a busy moment of the machine falls on all of them alike.
for (const { tower, fellAt } of towers) {
  for (const engine of engines) {
    engine.judging += cpuMilliseconds(() => {
      const found = engine.judge(tower);
      if (found === fellAt) engine.right++;
      engine.blocks += found ?? tower.blocks.length;
    });
  }
}
for (let repeat = 0; repeat < REPEATS; repeat++) {
  for (const engine of engines) engine.stood.push(engine.standing());
}

console.log(`${cpus()[0].model}, Node ${process.versions.node}`);
console.table(
  engines.map(({ name, right, blocks, judging, stood }) => ({
    name,
    'right verdicts': `${right} of ${count}`,
    'blocks before its verdict': Number((blocks / count).toFixed(1)),
    'ms a tower': Math.round(judging / count),
    'ms a second, 24 standing': Number(percentile(stood, 50).toFixed(1)),
  })),
);

const [ours, tuned] = [engines[0], engines.find(({ name }) => name === TUNED_CANNON)!];
const saving = percentile(tuned.stood, 50) / percentile(ours.stood, 50);
console.log(`Standing costs 1/${Math.round(saving)} of ${TUNED_CANNON}`);

console.log('Standing, by height');
console.table(
  [3, 6, 12, 18, 24].map((height) => {
    const run = () => costOfStanding(new TowerWorld(HEX, column(height)), 20);
    const cost = percentile(Array.from({ length: REPEATS }, run), 50);
    return {
      height,
      'ms a second': Number(cost.toFixed(1)),
      'a block': Number((cost / height).toFixed(2)),
    };
  }),
);

console.log('A whole collapse of 24 blocks, from the first tipping until the wreck is still');
console.table(
  [1, 6, 12, 18].map((joint) => {
    const tower = column(24, (block) => (block >= joint ? 0.6 : 0));
    const world = new TowerWorld(HEX, tower);
    const settling = new Settling(world, HEX, tower);
    let seconds = 0;
    const cost = cpuMilliseconds(() => {
      for (; !settling.finished; seconds += TICK_SECONDS) {
        world.tick();
        const judged = settling.outcome;
        settling.observe();
        if (settling.outcome && !judged) world.letBounce();
      }
    });
    return {
      'gives way above block': joint,
      outcome: settling.outcome,
      seconds: Number(seconds.toFixed(1)),
      'share of real time': Number((cost / 1000 / seconds).toFixed(3)),
    };
  }),
);
