// The medals that each bot wins in each challenge, from which their order comes.
//
//   npm run measure:challenges [-- --kind stacking|turn|game] [--games N] [--seed N] [--physics]
//
// Puzzles are played in the physics. Whole games are played on the odds, unless --physics is given.

import { parseArgs } from 'node:util';
import { JOBS } from '../src/cli/jobs';
import { seatFor } from '../src/match/seat';
import { deriveSeed } from '../src/rules/core/random';
import { CHALLENGES, challengeSetup } from '../src/solo/challenges/challenges';
import { CHALLENGE_IDS, MEDALS_EACH } from '../src/solo/challenges/order';
import { challengeTitles } from '../src/solo/challenges/words/titles';
import { kindOf } from '../src/solo/scenario';

const BOTS = ['random', 'novice', 'casual', 'regular', 'expert'] as const;
const Z = 1.96;

const { values: flags } = parseArgs({
  options: {
    kind: { type: 'string' },
    games: { type: 'string', default: '40' },
    seed: { type: 'string', default: '4' },
    physics: { type: 'boolean', default: false },
  },
});

const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);
const mean = (values: readonly number[]) => sum(values) / values.length;

/** The mean of these samples' means, with its 95% interval. */
function meanOfMeans(samples: readonly (readonly number[])[], show: (value: number) => string) {
  const variances = samples.map((sample) => {
    const middle = mean(sample);
    return sum(sample.map((value) => (value - middle) ** 2)) / (sample.length - 1) / sample.length;
  });
  const value = mean(samples.map(mean));
  const spread = (Z * Math.sqrt(sum(variances))) / samples.length;
  return `${show(value)} (${show(Math.max(0, value - spread))}-${show(value + spread)})`;
}

const fixed = (value: number) => value.toFixed(2);
const byBot = new Map(BOTS.map((bot) => [bot, [] as number[][]]));

console.log(`| | Challenge | Kind | ${BOTS.join(' | ')} | All five |`);
for (const [place, id] of CHALLENGE_IDS.entries()) {
  const kind = kindOf(CHALLENGES[id].scenario);
  if (flags.kind && kind !== flags.kind) continue;
  const tower = kind === 'game' && !flags.physics ? 'odds' : 'physics';
  const samples = [];
  for (const [index, bot] of BOTS.entries()) {
    const medals: number[] = [];
    for (let game = 0; game < Number(flags.games); game++) {
      const setup = challengeSetup(id, seatFor(bot), deriveSeed(Number(flags.seed), index, game));
      medals.push((await JOBS.playGame(setup, tower, false)).result.medals!);
    }
    samples.push(medals);
    byBot.get(bot)!.push(medals);
  }
  const cells = [...samples.map(mean).map(fixed), meanOfMeans(samples, fixed)];
  console.log(`| ${place + 1} | ${challengeTitles[id]} | ${kind} | ${cells.join(' | ')} |`);
}

const share = (medals: number) => `${((100 * medals) / MEDALS_EACH).toFixed(1)}%`;
for (const [bot, samples] of byBot) {
  console.log(`${bot} wins ${meanOfMeans(samples, share)} of the medals`);
}
