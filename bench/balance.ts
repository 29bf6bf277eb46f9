// Prints the figures of docs/designers/balance.md and docs/designers/bots.md, each with its 95% interval.
// npx tsx bench/balance.ts [--game G] [--part P] [--games N] [--seed N]

import { parseArgs } from 'node:util';
import { BOT_LEVELS, type Bot, type BotLevel } from '../src/games/bot';
import { FAMILIES } from '../src/games/carbon/bots/favourite';
import { percentile } from '../src/hands/percentile';
import { readChoice, readWholeNumber } from '../src/input/typed-values';
import { kindsOf } from '../src/lab/games/count';
import { median, ratio, sum } from '../src/lab/statistics';
import { seatFor } from '../src/match/seat';
import type { CarbonTypes } from '../src/rules/carbon/types';
import { createRandom, deriveSeed, shuffled } from '../src/rules/core/random';
import { devoteeOf, energyFrom } from './balance-devotees';
import { percent, show } from './balance-figures';
import {
  inTurn,
  play,
  seedsFrom,
  TOWER_GAMES,
  winShare,
  type Table,
  type TowerGameId,
} from './balance-games';
import { stylesAgainstPlain, stylesAt } from './balance-styles';

/** No deck and no bot was tuned on the games that come from this seed. */
const FRESH_SEED = '16021';
const SEAT_COUNTS = [2, 3, 4];

const seated = (count: number, level: BotLevel) => Array<BotLevel>(count).fill(level);

async function firstSeatWins(table: Table, seeds: readonly number[]): Promise<string> {
  return percent(
    await inTurn(seeds, async (seed) => Number(winShare(await play(table, seed), 0) === 1)),
  );
}

async function ladder(game: TowerGameId, seeds: readonly number[]): Promise<void> {
  const pairs = BOT_LEVELS.slice(1).map((level, below) => [level, BOT_LEVELS[below]!]);
  for (const levels of pairs) {
    const alike = await firstSeatWins({ game, levels }, seeds);
    const [better, worse] = levels.map((level) => seatFor(level).hand);
    const own =
      better === worse
        ? ''
        : `, and ${await firstSeatWins({ game, levels, ownHands: true }, seeds)} with their own hands`;
    console.log(`  ${levels.join(' beats ')} outright: ${alike}${own}`);
  }
}

/** Among the levels that are loath to spend cards, each with its own hand. */
async function stalls(game: TowerGameId, seeds: readonly number[]): Promise<void> {
  const pairs: BotLevel[][] = [seated(2, 'learner'), ['learner', 'novice'], seated(2, 'casual')];
  for (const levels of pairs) {
    const games = await inTurn(seeds, (seed) => play({ game, levels, ownHands: true }, seed));
    const stalled = percent(games.map(({ ending }) => Number(ending === 'stalemate')));
    console.log(`  ${levels.join(' and ')}: ${stalled} stalemates`);
  }
}

async function tables(game: TowerGameId, seeds: readonly number[]): Promise<void> {
  for (const rivals of [2, 3]) {
    const levels: BotLevel[] = ['expert', ...seated(rivals, 'regular')];
    console.log(
      `  expert beats ${rivals} regulars outright: ${await firstSeatWins({ game, levels }, seeds)}`,
    );
  }
}

/** In the physics, against a copy that knows the usual risk at each height and chooses no spot. */
async function sight(game: TowerGameId, seeds: readonly number[]): Promise<void> {
  const expert = TOWER_GAMES[game].bot('expert');
  const byHeight: Bot<CarbonTypes> = ({ view, seen, towerRisk: { fresh } }, random) => {
    const own = fresh.slice(Math.min(fresh.length - 1, view.towerHeight - view.startingHeight));
    return expert({ view, seen, towerRisk: { own, next: own, fresh } }, random);
  };
  const table = {
    game,
    // The copy has a casual's seat, whose blocks are left to the hand's habit.
    levels: ['expert', 'casual'],
    standIns: [expert, byHeight],
    tower: 'physics',
  } as const;
  console.log(`  expert beats its copy outright: ${await firstSeatWins(table, seeds)}`);
}

async function seats(game: TowerGameId, seeds: readonly number[]): Promise<void> {
  const { cards } = TOWER_GAMES[game].file.builtIn;
  const kindOf = kindsOf(cards);
  const kinds = new Set(
    cards.actions.flatMap(({ id, type }) => (type === 'event' ? kindOf.get(id) : [])),
  );
  for (const count of SEAT_COUNTS) {
    const levels = seated(count, 'regular');
    const games = await inTurn(seeds, (seed) => play({ game, levels }, seed));
    const places = levels.map((_, place) =>
      percent(games.map((each) => winShare(each, (each.first + place) % count))),
    );
    const events = [...kinds].map(
      (kind) =>
        `${kind} ${percent(games.map((each) => Number(each.seats.some(({ used }) => used[kind]))))}`,
    );
    console.log(`  ${count} players
    median turns a player: ${show(median(games.map(({ turns }) => turns / count)))}
    median collapses: ${show(median(games.map(({ collapses }) => collapses)))}
    mean collapses: ${show(ratio(games.map(({ collapses }) => collapses)), 1, '', 2)}, ${sum(games.map(({ causes }) => causes.event))} in all by events
    turns begun with 3 or more gas cards to spare: ${show(
      ratio(
        games.map(({ clogged }) => clogged),
        games.map(({ turns }) => turns),
      ),
      100,
      '%',
    )}
    stalemates: ${percent(games.map(({ ending }) => Number(ending === 'stalemate')))}
    wins in turn order: ${places.join(', ')}
    events played: ${events.join(', ')}`);
  }
}

async function sources(game: TowerGameId, seeds: readonly number[]): Promise<void> {
  const levels = seated(FAMILIES.length, 'regular');
  const games = await inTurn(seeds, async (seed) => {
    // Who follows whom matters on a shared tower, so the seating is drawn afresh for each game.
    const seating = shuffled(createRandom(deriveSeed(seed, 3)), FAMILIES);
    const played = await play({ game, levels, standIns: seating.map(devoteeOf) }, seed);
    return FAMILIES.map((family) => {
      const seat = seating.indexOf(family);
      return { won: winShare(played, seat), ...energyFrom(played.seats[seat]!, family) };
    });
  });
  for (const [index, family] of FAMILIES.entries()) {
    const column = (figure: 'won' | 'own' | 'all') => games.map((each) => each[index]![figure]);
    const share = show(ratio(column('own'), column('all')), 100, '%');
    console.log(`  ${family}: wins ${percent(column('won'))}, with ${share} of its energy`);
  }
}

/** Three regular bots in the real physics, beside ten times as many games on the odds. */
async function physics(game: TowerGameId, seeds: readonly number[]): Promise<void> {
  const levels = seated(3, 'regular');
  for (const tower of ['physics', 'odds'] as const) {
    const dealt = tower === 'odds' ? seedsFrom(seeds[0]!, 10 * seeds.length) : seeds;
    const games = await inTurn(dealt, (seed) => play({ game, levels, tower }, seed));
    const mean = (figure: 'turns' | 'collapses') =>
      show(ratio(games.map((each) => each[figure])), 1, '', 2);
    console.log(`  ${tower}: mean turns ${mean('turns')}, mean collapses ${mean('collapses')}`);
  }
}

/** The processor time of each action at a table of experts, which other programs do not stretch. */
async function thinking(game: TowerGameId, seeds: readonly number[]): Promise<void> {
  const expert = TOWER_GAMES[game].bot('expert');
  const milliseconds: number[] = [];
  const timed: Bot<CarbonTypes> = (situation, random) => {
    const before = process.cpuUsage();
    const move = expert(situation, random);
    const { user, system } = process.cpuUsage(before);
    if (situation.view.phase.step === 'action') milliseconds.push((user + system) / 1000);
    return move;
  };
  for (const count of SEAT_COUNTS) {
    const levels = seated(count, 'expert');
    await inTurn(seeds, (seed) => play({ game, levels, standIns: levels.map(() => timed) }, seed));
  }
  const [middle, high, most] = [50, 99, 100].map((rank) =>
    percentile(milliseconds, rank).toFixed(1),
  );
  console.log(
    `  ${milliseconds.length} actions: median ${middle} ms, 99% ${high} ms, most ${most} ms`,
  );
}

const PARTS = {
  ladder: { measure: ladder, games: 400 },
  stalls: { measure: stalls, games: 200 },
  tables: { measure: tables, games: 300 },
  sight: { measure: sight, games: 1000 },
  seats: { measure: seats, games: 1500 },
  sources: { measure: sources, games: 1000 },
  styles: { measure: stylesAt('regular', 2), games: 1500 },
  'four-styles': { measure: stylesAt('regular', 4), games: 600 },
  'novice-styles': { measure: stylesAt('novice', 2), games: 1500 },
  'learner-styles': { measure: stylesAt('learner', 2), games: 1500 },
  'casual-styles': { measure: stylesAt('casual', 2), games: 1500 },
  'expert-styles': { measure: stylesAt('expert', 2), games: 1500 },
  'plain-styles': { measure: stylesAgainstPlain, games: 240 },
  physics: { measure: physics, games: 50 },
  thinking: { measure: thinking, games: 10 },
};

const text = { type: 'string' } as const;
const { values } = parseArgs({ options: { game: text, part: text, games: text, seed: text } });
function chosen<Name extends string>(choice: string | undefined, from: Record<Name, unknown>) {
  const all = Object.keys(from) as Name[];
  return choice === undefined ? all : [readChoice(choice, all)];
}
const firstSeed = readWholeNumber(values.seed ?? FRESH_SEED, 0, 2 ** 32 - 1);

for (const game of chosen(values.game, TOWER_GAMES)) {
  for (const part of chosen(values.part, PARTS)) {
    const games = values.games ? readWholeNumber(values.games, 1, 100_000) : PARTS[part].games;
    console.log(`${game}, ${part}, ${games} games each`);
    await PARTS[part].measure(game, seedsFrom(firstSeed, games));
  }
}
