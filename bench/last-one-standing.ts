// Prints the figures of docs/players/last-one-standing.md, with 95% intervals.
// npm run measure:standing -- [--part length|ladder|together] [--games N] [--seed N]
//   [--tower physics|odds] [--lives N]

import { parseArgs } from 'node:util';
import type { BotLevel } from '../src/games/bot';
import { lastOneStanding } from '../src/games/last-one-standing/game';
import { percentile } from '../src/hands/percentile';
import { LARGEST_SEED, readChoice, readWholeNumber } from '../src/input/typed-values';
import { median, rate, type Estimate } from '../src/lab/statistics';
import { stackByOdds } from '../src/match/engine/by-odds';
import { createMatch } from '../src/match/engine/match';
import { playOut } from '../src/match/engine/play-out';
import { stackByHand } from '../src/match/engine/tower-action';
import { seatFor } from '../src/match/seat';
import type { Choices } from '../src/match/setup';
import { PRESETS } from '../src/physics/presets';
import { deriveSeed } from '../src/rules/core/random';
import type { StandingEvent } from '../src/rules/last-one-standing/types';

/** No number of lives and no bot was chosen on the games that come from this seed. */
const FRESH_SEED = '57721';

const { values } = parseArgs({
  options: {
    part: { type: 'string', default: 'length' },
    games: { type: 'string', default: '100' },
    seed: { type: 'string', default: FRESH_SEED },
    tower: { type: 'string', default: 'physics' },
    lives: { type: 'string' },
  },
});
const count = readWholeNumber(values.games, 1, 100_000);
const seed = readWholeNumber(values.seed, 0, LARGEST_SEED);
const byOdds = readChoice(values.tower, ['physics', 'odds']) === 'odds';
const lives = values.lives && readWholeNumber(values.lives, 1, 5);

async function play(levels: readonly BotLevel[], choices: Choices = {}) {
  const games = [];
  for (let index = 0; index < count; index++) {
    const setup = {
      game: 'last-one-standing',
      seats: levels.map((level) => seatFor(level)),
      preset: PRESETS.standard,
      choices: { lives, ...choices },
      seed: deriveSeed(seed, index),
    } as const;
    const match = createMatch(
      lastOneStanding,
      setup,
      undefined,
      byOdds ? stackByOdds : stackByHand,
    );
    games.push({ ...(await playOut(match)), log: match.log(null) });
  }
  return games;
}

const show = ({ value, low, high }: Estimate, scale = 1) =>
  `${(scale * value).toFixed()} (${(scale * low).toFixed()}-${(scale * high).toFixed()})`;
const percent = (hits: number) => `${show(rate(hits, count), 100)}%`;

/** The turns that the first player to go out has to watch. */
function turnsWaited(log: readonly StandingEvent[]): number {
  const out = log.findIndex(({ type }) => type === 'out');
  return out < 0 ? 0 : log.slice(out).filter(({ type }) => type === 'turn-started').length;
}

const PARTS = {
  async length() {
    for (const seats of [2, 3, 4, 5, 6]) {
      const games = await play(Array<BotLevel>(seats).fill('novice'));
      const waits = games.map(({ log }) => turnsWaited(log));
      const turns = show(median(games.map((game) => game.turns)));
      const wait = `${show(median(waits))}, and at most ${percentile(waits, 90)} in 9 games of 10`;
      console.log(`${seats} novices: ${turns} turns. The first out waits ${wait}`);
    }
  },
  async ladder() {
    const levels = ['random', 'novice', 'learner', 'casual', 'regular', 'expert'] as const;
    for (const [rank, level] of levels.slice(1).entries()) {
      const games = await play([level, levels[rank]!]);
      const wins = games.filter(({ winners }) => winners.join() === '0').length;
      console.log(`${level} beats ${levels[rank]}: ${percent(wins)}`);
    }
  },
  async together() {
    for (const level of ['novice', 'regular'] as const) {
      for (const together of [10, 12, 14]) {
        const games = await play([level, level, level], { together });
        const wins = games.filter(({ winners }) => winners.length > 0).length;
        console.log(`Three of ${level} reach ${together} blocks: ${percent(wins)}`);
      }
    }
  },
};

await PARTS[readChoice(values.part, ['length', 'ladder', 'together'])]();
