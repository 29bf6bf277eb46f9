// Prints the figures of Power Play in docs/designers/{bots,balance}.md, with 95% intervals.
// npm run measure:power-play -- [--part balance|tables|ladder|expert] [--games N] [--seed N]

import { parseArgs } from 'node:util';
import type { BotLevel } from '../src/games/bot';
import { percentile } from '../src/hands/percentile';
import { LARGEST_SEED, readChoice, readWholeNumber } from '../src/input/typed-values';
import { median, rate, type Estimate } from '../src/lab/statistics';
import type { Seat } from '../src/rules/core/contract';
import { deriveSeed } from '../src/rules/core/random';
import { designOf } from '../src/rules/power-play/cards';
import { FACTION_IDS, FACTIONS, type FactionId } from '../src/rules/power-play/factions';
import type { PlayEvent } from '../src/rules/power-play/log';
import { duels, PAIRINGS, play, type Played } from './power-play-games';

/** No card and no bot was tuned on the games that come from this seed. */
const FRESH_SEED = '16180';
const Z = 1.959964;

type Count = (game: Played) => number;

const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);
const show = ({ value, low, high }: Estimate, scale = 1) =>
  `${(scale * value).toFixed(1)} (${(scale * low).toFixed(1)}-${(scale * high).toFixed(1)})`;
const percent = (hits: readonly number[]) => `${show(rate(sum(hits), hits.length), 100)}%`;
const shareOf = ({ winners }: Played, seat: Seat) =>
  winners.includes(seat) ? 1 / winners.length : 0;
const gamesOf = (games: readonly Played[], faction: FactionId) =>
  games.filter(({ factions }) => factions.includes(faction));

/** The ratio of two sums over games, or a mean, with the delta method's interval. */
function ratio(games: readonly Played[], over: Count, under: Count = () => 1): Estimate {
  const total = sum(games.map(under));
  const value = sum(games.map(over)) / total;
  const spread =
    (Z * Math.sqrt(sum(games.map((game) => (over(game) - value * under(game)) ** 2)))) / total;
  return { value, low: value - spread, high: value + spread };
}

const questsDeployed: Count = ({ log }) =>
  log.filter((event) => event.type === 'deployed' && designOf(event.card).type === 'quest').length;
const questsCompleted: Count = ({ log }) =>
  log.filter(({ type }) => type === 'quest-completed').length;
const seatRounds: Count = ({ rounds, factions }) => rounds * factions.length;

function reportWins(games: readonly Played[], faction: FactionId): void {
  const own = gamesOf(games, faction);
  const wins = (some: readonly Played[]) =>
    percent(some.map((game) => shareOf(game, game.factions.indexOf(faction))));
  const rivals = games[0]!.factions.length > 2 ? [] : FACTION_IDS.filter((id) => id !== faction);
  const pairs = rivals.map((rival) => `; against ${rival} ${wins(gamesOf(own, rival))}`);
  console.log(`  ${faction} win ${wins(own)}${pairs.join('')}`);
}

function reportBalance(title: string, games: readonly Played[]): void {
  console.log(`${title}, ${games.length} games`);
  for (const faction of FACTION_IDS) reportWins(games, faction);
  const figures = {
    'the first player wins': percent(games.map((game) => shareOf(game, game.first))),
    'quests completed': `${show(ratio(games, questsCompleted, questsDeployed), 100)}%`,
    'quests deployed a game': show(ratio(games, questsDeployed)),
    'median rounds': show(median(games.map(({ rounds }) => rounds))),
    'games of 4 to 9 rounds': percent(
      games.map(({ rounds }) => Number(rounds >= 4 && rounds <= 9)),
    ),
    'turns a game': show(ratio(games, ({ turns }) => turns)),
    'response prompts a seat and round': show(ratio(games, ({ windows }) => windows, seatRounds)),
  };
  for (const [name, figure] of Object.entries(figures)) console.log(`  ${name}: ${figure}`);
}

const HABITS: Record<string, (event: PlayEvent) => boolean> = {
  quests: ({ type }) => type === 'quest-completed',
  attacks: (event) =>
    event.type === 'deployment-announced' &&
    event.onto !== null &&
    designOf(event.card).type === 'agent',
  'Power Plays': ({ type }) => type === 'power-play-made',
  thefts: (event) =>
    event.type === 'stolen' ||
    event.type === 'seized' ||
    (event.type === 'salvaged' && event.card.owner !== event.seat),
  'uses of the rule': ({ type }) => type === 'rule-used',
};

function reportHabits(games: readonly Played[], faction: FactionId): void {
  const own = gamesOf(games, faction);
  const habits = Object.entries(HABITS).map(([name, test]) => {
    const count: Count = ({ log, factions }) =>
      log.filter(
        (event) => test(event) && 'seat' in event && event.seat === factions.indexOf(faction),
      ).length;
    return `${name} ${show(ratio(own, count))}`;
  });
  const radiation: Count = ({ log }) =>
    log.filter((event) => event.type === 'radiation-changed' && event.to > event.from).length;
  console.log(
    `  ${faction}: ${habits.join(', ')}, radiation from any source ${show(ratio(own, radiation))}`,
  );
}

/** The share of a card's drawn copies that anybody played, which is what shows a dead card. */
function reportCards(games: readonly Played[], faction: FactionId): void {
  const isPlayed = ({ log }: Played, id: string) =>
    log.some(
      (event) =>
        (event.type === 'deployment-announced' || event.type === 'power-play-made') &&
        event.card.id === id,
    );
  for (const kind of Object.keys(FACTIONS[faction].deck)) {
    const copies = ({ drawn }: Played) => drawn.filter((card) => card.kind === kind);
    const played: Count = (game) => copies(game).filter(({ id }) => isPlayed(game, id)).length;
    console.log(
      `  ${kind} ${show(
        ratio(games, played, (game) => copies(game).length),
        100,
      )}%`,
    );
  }
}

function reportDuel(levels: readonly BotLevel[], seeds: readonly number[]): void {
  const games = duels(levels, seeds);
  const wins = percent(games.map((game) => Number(shareOf(game, 0) === 1)));
  const thinking = games.flatMap((game) => game.thinking);
  const [usual, slow, most] = [50, 99, 100].map((each) => percentile(thinking, each).toFixed(0));
  console.log(`${levels.join(' beats ')} outright, ${games.length} games: ${wins}`);
  console.log(`  ms of CPU a decision: median ${usual}, 99th percentile ${slow}, most ${most}`);
}

const regulars = (seats: number) => Array<BotLevel>(seats).fill('regular');

const PARTS = {
  balance(seeds: readonly number[]) {
    const games = duels(regulars(2), seeds);
    reportBalance('Two regulars', games);
    console.log('What each faction does in a game');
    for (const faction of FACTION_IDS) reportHabits(games, faction);
    console.log('Drawn copies that were played');
    for (const faction of FACTION_IDS) reportCards(games, faction);
  },
  tables(seeds: readonly number[]) {
    reportBalance('Two regulars on standing orders', duels(regulars(2), seeds, 'orders'));
    for (const seats of [3, 4]) {
      const games = seeds.map((seed) => play(regulars(seats), { seats, responses: 'asked' }, seed));
      reportBalance(`${seats} regulars`, games);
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
const first = readWholeNumber(values.seed, 0, LARGEST_SEED);
const seeds = Array.from(
  { length: readWholeNumber(values.games, PAIRINGS.length, 100_000) },
  (_, index) => deriveSeed(first, index),
);
for (const name of values.part ? [readChoice(values.part, names)] : names) PARTS[name](seeds);
