// Prints the figures of docs/players/review.md: how true a review is, and how long it takes.
// npx tsx bench/review.ts [--part P] [--games N] [--seed N]

import { parseArgs } from 'node:util';
import { duelFor, played, tableFor } from '../scripts/train-review/tables';
import { TOWER_GAME_IDS } from '../src/games/catalogue';
import { readChoice, readWholeNumber } from '../src/input/typed-values';
import { answerBot } from '../src/match/engine/bot-move';
import { rewound } from '../src/match/engine/record';
import { seatFor } from '../src/match/seat';
import { createRandom, deriveSeed } from '../src/rules/core/random';
import { judgeMove, mistakesOf } from '../src/solo/review/decisions';
import { layOpen } from '../src/solo/review/finished-game';
import { reviewGame } from '../src/solo/review/review';
import { turnsOf } from '../src/solo/review/turns';

/** The chances were not fitted to any game that comes from this seed. */
const FRESH_SEED = '90417';
const BANDS = 10;
/** The search is slow, and one game's decisions are much alike. */
const JUDGED_EVERY = 25;
const REPLAYS = 16;

const text = { type: 'string' } as const;
const { values } = parseArgs({ options: { part: text, games: text, seed: text } });
const seed = readWholeNumber(values.seed ?? FRESH_SEED, 0, 2 ** 32 - 1);
const range = (count: number) => Array.from({ length: count }, (_, index) => index);
const sum = (list: readonly number[]) => list.reduce((total, value) => total + value, 0);
const points = (share: number) => (100 * share).toFixed(1);
const tableOf = (levels, game, index) => ({
  ...tableFor(deriveSeed(seed, index)),
  game,
  seats: levels.map((level) => seatFor(level)),
});

/** The mean of all the values. Its 95% interval counts each game's list of them as one draw. */
function meanOf(games: readonly number[][]) {
  const count = sum(games.map(({ length }) => length));
  const mean = sum(games.map(sum)) / count;
  const misses = games.map((own) => sum(own) - mean * own.length);
  const spread = (1.96 * Math.sqrt(sum(misses.map((miss) => miss * miss)))) / count;
  const shown = `${points(mean)} (${points(mean - spread)} to ${points(mean + spread)})`;
  return { mean, count, shown };
}

/** For each band: the share that won less the chance that was given, in points. */
function gapsOf(games, kind) {
  return range(BANDS).map((band) => {
    const isInside = ({ chance }) => Math.min(BANDS - 1, Math.floor(chance * BANDS)) === band;
    const gaps = games.map((game) =>
      game[kind].filter(isInside).map(({ won, chance }) => won - chance),
    );
    return { band: `${(100 * band) / BANDS}-${(100 * (band + 1)) / BANDS}%`, ...meanOf(gaps) };
  });
}

async function chances(count: number): Promise<void> {
  const games = [];
  for (const index of range(count)) {
    const finished = await played((index % 4 === 0 ? duelFor : tableFor)(deriveSeed(seed, index)));
    const { setup, shares } = finished;
    const game = await layOpen(finished);
    const graph = turnsOf(game).flatMap(({ before }) =>
      before.map((chance, seat) => ({ chance, won: shares[seat] })),
    );
    const moves = range(game.moves.length)
      .flatMap((at) => ((at + index) % JUDGED_EVERY === 0 && judgeMove(game, at)) || [])
      .map(({ seat, chance }) => ({ chance, won: shares[seat] }));
    const levels = new Set(setup.seats.map(({ player }) => player));
    const groups = [
      setup.game,
      `${setup.seats.length} seats`,
      levels.size > 1 ? 'mixed levels' : 'one level',
    ];
    games.push({ graph, moves, groups });
  }
  for (const kind of ['graph', 'moves']) {
    console.log(`${kind}, ${count} games: won less foretold, in points`);
    for (const gap of gapsOf(games, kind))
      console.log(`  ${gap.band}: ${gap.shown}, of ${gap.count}`);
    for (const group of new Set(games.flatMap(({ groups }) => groups).sort())) {
      const some = games.filter(({ groups }) => groups.includes(group));
      const [worst] = gapsOf(some, kind).sort((a, b) => Math.abs(b.mean) - Math.abs(a.mean));
      console.log(`  ${group}, ${some.length} games: worst in ${worst.band}, ${worst.shown}`);
    }
  }
}

/** The decider's share of the win, if the expert ends the turn after these moves, on a new shuffle. */
async function playedOn(finished, game, { index, seat }, moves, attempt: number) {
  const { rules, reviewer, steps } = game;
  const earlier = rewound(finished.record, steps, index);
  const setup = { ...finished.setup, seed: deriveSeed(seed, index, attempt) };
  const state = reviewer.redeal(earlier.state, createRandom(setup.seed));
  const coming = [...moves];
  const think = async (request) => {
    const { view } = request.situation;
    const isSameTurn = view.turn.number === state.turn.number;
    if (coming[0] && !rules.refusal(view, coming[0])) return coming.shift();
    return answerBot(isSameTurn ? { ...request, level: 'expert' } : request);
  };
  return (await played(setup, { ...earlier, state, moves: [] }, think)).shares[seat];
}

/** Plays on from each named mistake, and from the move that was said to be better. */
async function mistakes(count: number): Promise<void> {
  const [claimed, measured] = [[], []];
  for (const index of range(count)) {
    const finished = await played(
      tableOf(['regular', 'regular'], TOWER_GAME_IDS[index % 2], index),
    );
    const game = await layOpen(finished);
    const judged = range(game.moves.length).flatMap((at) => judgeMove(game, at) ?? []);
    for (const mistake of [0, 1].flatMap((seat) => mistakesOf(seat, judged, turnsOf(game)))) {
      const [first, ...later] = game.moves.slice(mistake.index);
      const own = [
        first,
        ...later.slice(
          0,
          Math.max(
            0,
            later.findIndex(({ type }) => type !== 'pay'),
          ),
        ),
      ];
      const { move } = mistake.lesson.hint;
      const better = move.type === 'pay' ? [first] : [move];
      const gains = [];
      for (const attempt of range(REPLAYS)) {
        const share = (moves) => playedOn(finished, game, mistake, moves, attempt);
        gains.push((await share(better)) - (await share(own)));
      }
      claimed.push([mistake.loss]);
      measured.push(gains);
    }
  }
  console.log(
    `${claimed.length} mistakes of ${count} games, each played on ${REPLAYS} times both ways`,
  );
  console.log(`  said to cost ${meanOf(claimed).shown} points, and cost ${meanOf(measured).shown}`);
}

/** The longest of several games at each kind of full table. */
async function time(count: number): Promise<void> {
  const tables = [
    ['learner', 'casual', 'regular', 'expert'],
    Array(4).fill('novice'),
    Array(4).fill('random'),
  ];
  for (const levels of tables) {
    for (const id of TOWER_GAME_IDS) {
      const games = [];
      for (const index of range(count)) games.push(await played(tableOf(levels, id, index)));
      const [longest] = games.sort((a, b) => b.record.moves.length - a.record.moves.length);
      const before = process.cpuUsage();
      const { turns } = await reviewGame(longest);
      const { user, system } = process.cpuUsage(before);
      const length = `${longest.record.moves.length} moves in ${turns.length} turns`;
      console.log(`${id}, ${levels.join()}: ${length}, ${((user + system) / 1e6).toFixed(1)} s`);
    }
  }
}

const PARTS = { time: [time, 5], chances: [chances, 700], mistakes: [mistakes, 10] } as const;
const names = Object.keys(PARTS);
for (const part of values.part ? [readChoice(values.part, names)] : names) {
  const [measure, usual] = PARTS[part];
  await measure(values.games ? readWholeNumber(values.games, 1, 100_000) : usual);
}
