// Prints how long Power Grid's expert thinks, for docs/designers/bots.md.
// npm run measure:power-grid -- [--games N] [--seed N]

import { parseArgs } from 'node:util';
import { powerGrid } from '../src/games/power-grid/game';
import { percentile } from '../src/hands/percentile';
import { readWholeNumber } from '../src/input/typed-values';
import { createRandom, deriveSeed } from '../src/rules/core/random';
import { ALDERMARK } from '../src/rules/power-grid/aldermark';
import type { GridEvent } from '../src/rules/power-grid/log';
import { decidersOf } from '../src/rules/power-grid/view';

const TABLES = [2, 3, 6];
const { rules } = powerGrid;

/** The milliseconds of processor time for each move of one expert among regulars. */
function thinkingIn(seats: number, seed: number): number[] {
  let step = rules.setup({ seats, map: ALDERMARK }, seed);
  const seen: GridEvent[] = [];
  const random = createRandom(seed);
  const thinking: number[] = [];
  while (!rules.result(step.state)) {
    seen.push(...step.events);
    const seat = decidersOf(step.state)[0]!;
    const situation = { view: rules.view(step.state, seat), seen };
    const start = process.cpuUsage();
    const move = powerGrid.bot(seat === 0 ? 'expert' : 'regular')(situation, random);
    const { user, system } = process.cpuUsage(start);
    if (seat === 0) thinking.push((user + system) / 1000);
    step = rules.apply(step.state, move);
  }
  return thinking;
}

const { values } = parseArgs({
  options: { games: { type: 'string', default: '5' }, seed: { type: 'string', default: '1' } },
});
const games = readWholeNumber(values.games, 1, 1000);
const seed = readWholeNumber(values.seed, 0, 2 ** 32 - 1);
for (const seats of TABLES) {
  const thinking = Array.from({ length: games }, (_, game) =>
    thinkingIn(seats, deriveSeed(seed, game)),
  ).flat();
  const [usual, slow, most] = [50, 95, 100].map((each) => percentile(thinking, each).toFixed(0));
  console.log(
    `${seats} players, ${thinking.length} moves. Milliseconds: median ${usual}, 95th percentile ${slow}, most ${most}`,
  );
}
