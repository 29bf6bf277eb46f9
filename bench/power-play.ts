// Prints the figures of docs/power-play.md, each with its 95% interval.
// npm run measure:power-play -- [--part balance|ladder|expert|tables] [--games N] [--seed N]

import { parseArgs } from 'node:util';
import type { BotLevel } from '../src/bots/bot';
import { readChoice, readWholeNumber } from '../src/files/choices';
import { powerPlay } from '../src/games/power-play';
import { median, percentile, rate, type Estimate } from '../src/lab/statistics';
import { createRandom, deriveSeed } from '../src/rules/core/random';
import { designOf } from '../src/rules/power-play/cards';
import { FACTION_IDS } from '../src/rules/power-play/factions';
import type { PlayEvent } from '../src/rules/power-play/log';
import type { PlayOptions } from '../src/rules/power-play/state';

/** No card and no bot was tuned on the games that come from this seed. */
const FRESH_SEED = '27182';
const Z = 1.959964;
const { rules } = powerPlay;

/** Every ordered pair, so that each faction meets each other from both seats. */
const PAIRINGS = FACTION_IDS.flatMap((one) =>
  FACTION_IDS.filter((other) => other !== one).map((other) => [one, other]),
);

function play(levels: readonly BotLevel[], options: PlayOptions, seed: number) {
  let { state } = rules.setup(options, seed);
  const log: PlayEvent[] = [];
  const thinking: number[] = [];
  let windows = 0;
  for (let made = 0; !rules.result(state); made++) {
    const seat = rules.pending(state)[0]!.by as number;
    const situation = { view: rules.view(state, seat), seen: [], towerRisk: [] };
    const start = process.cpuUsage();
    const move = powerPlay.bot(levels[seat]!)(situation, createRandom(deriveSeed(seed, made)));
    const { user, system } = process.cpuUsage(start);
    if (seat === 0 && state.phase.step === 'turn') thinking.push((user + system) / 1000);
    if (state.stack.length > 0 && !state.question) windows++;
    const step = rules.apply(state, move);
    state = step.state;
    log.push(...step.events);
  }
  const count = (test: (event: PlayEvent) => boolean) => log.filter(test).length;
  return {
    ...rules.result(state)!,
    factions: state.players.map(({ faction }) => faction),
    questsDeployed: count(
      (event) => event.type === 'deployed' && designOf(event.card).type === 'quest',
    ),
    questsDone: count(({ type }) => type === 'quest-completed'),
    windows,
    thinking,
  };
}

type Played = ReturnType<typeof play>;

const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);
const show = ({ value, low, high }: Estimate, scale = 1) =>
  `${(scale * value).toFixed(1)} (${(scale * low).toFixed(1)}-${(scale * high).toFixed(1)})`;
const percent = (hits: readonly number[]) => `${show(rate(sum(hits), hits.length), 100)}%`;
const shareOf = ({ winners }: Played, seat: number) =>
  winners.includes(seat) ? 1 / winners.length : 0;

/** The ratio of two sums over games, with the delta method's interval. */
function ratio(
  games: readonly Played[],
  over: (game: Played) => number,
  under: (game: Played) => number,
): Estimate {
  const total = sum(games.map(under));
  const value = sum(games.map(over)) / total;
  const spread =
    (Z * Math.sqrt(sum(games.map((game) => (over(game) - value * under(game)) ** 2)))) / total;
  return { value, low: value - spread, high: value + spread };
}

function duels(
  levels: readonly BotLevel[],
  seeds: readonly number[],
  responses: PlayOptions['responses'] = 'asked',
) {
  return seeds.map((seed, index) =>
    play(levels, { seats: 2, responses, factions: PAIRINGS[index % PAIRINGS.length]! }, seed),
  );
}

function reportBalance(title: string, games: readonly Played[]): void {
  console.log(`${title}, ${games.length} games`);
  const quests = (some: readonly Played[]) =>
    show(
      ratio(
        some,
        (game) => game.questsDone,
        (game) => game.questsDeployed,
      ),
      100,
    );
  for (const faction of FACTION_IDS) {
    const own = games.filter(({ factions }) => factions.includes(faction));
    const wins = (some: readonly Played[]) =>
      percent(some.map((game) => shareOf(game, game.factions.indexOf(faction))));
    const rivals =
      games[0]!.factions.length > 2 ? [] : FACTION_IDS.filter((rival) => rival !== faction);
    const pairs = rivals.map(
      (rival) =>
        `; against ${rival} ${wins(own.filter(({ factions }) => factions.includes(rival)))}`,
    );
    console.log(`  ${faction} win ${wins(own)}${pairs.join('')}`);
  }
  console.log(`  the first player wins ${percent(games.map((game) => shareOf(game, game.first)))}`);
  console.log(`  quests completed: ${quests(games)}%`);
  console.log(
    `  quests deployed a game: ${show(
      ratio(
        games,
        (game) => game.questsDeployed,
        () => 1,
      ),
    )}`,
  );
  console.log(`  median rounds: ${show(median(games.map(({ rounds }) => rounds)))}`);
  console.log(
    `  turns a game: ${show(
      ratio(
        games,
        (game) => game.turns,
        () => 1,
      ),
    )}`,
  );
  console.log(
    `  response prompts a seat and round: ${show(
      ratio(
        games,
        (game) => game.windows,
        (game) => game.rounds * game.factions.length,
      ),
    )}`,
  );
}

function reportDuel(levels: readonly BotLevel[], seeds: readonly number[]): void {
  const games = duels(levels, seeds);
  const wins = percent(games.map((game) => Number(shareOf(game, 0) === 1)));
  const thinking = games.flatMap((game) => game.thinking);
  const [usual, slow] = [50, 99].map((each) => percentile(thinking, each).toFixed(0));
  console.log(
    `${levels.join(' beats ')} outright, ${games.length} games: ${wins}; ms of CPU a move: median ${usual}, 99th percentile ${slow}`,
  );
}

const regulars = (seats: number) => Array<BotLevel>(seats).fill('regular');

const PARTS = {
  balance(seeds: readonly number[]) {
    reportBalance('Two regulars', duels(regulars(2), seeds));
  },
  tables(seeds: readonly number[]) {
    reportBalance('Two regulars on standing orders', duels(regulars(2), seeds, 'orders'));
    for (const seats of [3, 4]) {
      reportBalance(
        `${seats} regulars`,
        seeds.map((seed) => play(regulars(seats), { seats, responses: 'asked' }, seed)),
      );
    }
  },
  ladder(seeds: readonly number[]) {
    reportDuel(['novice', 'random'], seeds);
    reportDuel(['regular', 'random'], seeds);
    reportDuel(['regular', 'novice'], seeds);
  },
  expert: (seeds: readonly number[]) => reportDuel(['expert', 'regular'], seeds),
};

const { values } = parseArgs({
  options: {
    part: { type: 'string' },
    games: { type: 'string', default: '408' },
    seed: { type: 'string', default: FRESH_SEED },
  },
});
const names = Object.keys(PARTS) as (keyof typeof PARTS)[];
const first = readWholeNumber(values.seed, 0, 2 ** 32 - 1);
const seeds = Array.from(
  { length: readWholeNumber(values.games, PAIRINGS.length, 100_000) },
  (_, index) => deriveSeed(first, index),
);
for (const name of values.part ? [readChoice(values.part, names)] : names) PARTS[name](seeds);
