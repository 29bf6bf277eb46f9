// Prints the figures of docs/players/quick-game.md, each with its 95% interval.
// npm run measure:quick -- [--part P] [--bots A,B] [--games N] [--seed N]

import { parseArgs } from 'node:util';
import { BOT_LEVELS, type BotLevel } from '../src/games/bot';
import { TOWER_GAME_IDS, type GameId } from '../src/games/catalogue';
import { HANDICAP_NAMES, HANDICAPS, type HandicapName } from '../src/hands/handicaps';
import { LARGEST_SEED, readChoice, readWholeNumber } from '../src/input/typed-values';
import { playGame } from '../src/lab/games/play';
import { seedOfGame, type TowerKind } from '../src/lab/games/series';
import { median, ratio } from '../src/lab/statistics';
import { seatFor } from '../src/match/seat';
import type { TableSetup } from '../src/match/setup';
import { PRESETS } from '../src/physics/presets';
import type { CarbonEvent } from '../src/rules/carbon/log';
import { percent, show } from './balance-figures';

/** The variants were tuned on other seeds. */
const FRESH_SEED = '41017';
const SEAT_COUNTS = [2, 3, 4];
const QUICK = { quick: true };

/** It is infinite in a game where none was won. */
function roundOfFirstCity(log: readonly CarbonEvent[]): number {
  const won = log.findIndex(({ type }) => type === 'cities-won');
  const turn = log.slice(0, Math.max(0, won)).findLast((event) => event.type === 'turn-started');
  return turn?.round ?? Infinity;
}

async function play(table: Omit<TableSetup, 'preset'>, count: number, tower: TowerKind = 'odds') {
  const games = [];
  for (let index = 0; index < count; index++) {
    const setup = { ...table, preset: PRESETS.standard, seed: seedOfGame(firstSeed, index) };
    const { match, result } = await playGame(setup, tower);
    const { winners } = result;
    games.push({
      ...result,
      firstCity: roundOfFirstCity(match.log(null) as CarbonEvent[]),
      shareOf: (seat: number) => (winners.includes(seat) ? 1 / winners.length : 0),
    });
  }
  return games;
}
type Games = Awaited<ReturnType<typeof play>>;

const alike = (level: BotLevel, count: number) =>
  Array.from({ length: count }, () => seatFor(level));
const turnsOf = (games: Games) => ratio(games.map(({ turns }) => turns));

function targets(games: Games): string {
  const firstCity = show(median(games.map((game) => game.firstCity)), 1, '', 0);
  const falls = percent(games.map(({ collapses }) => Number(collapses > 0)));
  return `${show(turnsOf(games))} turns, first city in round ${firstCity}, falls in ${falls}`;
}

async function length(game: GameId, count: number): Promise<void> {
  for (const level of levels) {
    for (const seats of SEAT_COUNTS.map((each) => alike(level, each))) {
      // A full game's length varies little, and takes far longer to play.
      const full = turnsOf(await play({ game, seats }, Math.ceil(count / 4)));
      const quick = await play({ game, seats, choices: QUICK }, count);
      const share = Math.round((100 * turnsOf(quick).value) / full.value);
      console.log(`  ${seats.length} ${level}: ${share}% of ${show(full)}: ${targets(quick)}`);
    }
  }
}

async function physics(game: GameId, count: number): Promise<void> {
  const seats = (['novice', 'casual', 'regular'] as const).map((level) => seatFor(level));
  console.log(`  ${targets(await play({ game, seats, choices: QUICK }, count, 'physics'))}`);
}

type Help = readonly [plants: number, handicap: HandicapName];

/** The wins of a novice, who stands for the child, with this help against one rival with none. */
async function childWins(
  table: Pick<TableSetup, 'game' | 'choices'>,
  [plants, handicap]: Help,
  rival: BotLevel,
  count: number,
) {
  const seats = [{ ...seatFor('novice'), handicap: HANDICAPS[handicap] }, seatFor(rival)];
  const choices = { ...table.choices, headStart: [plants, 0] };
  return percent(
    (await play({ ...table, seats, choices }, count)).map(({ shareOf }) => shareOf(0)),
  );
}

/** Between equals, who would each win half without it. */
async function help(game: GameId, count: number): Promise<void> {
  const headStarts = [1, 2, 3].map((plants): Help => [plants, 'none']);
  const handicaps = HANDICAP_NAMES.slice(1).map((handicap): Help => [0, handicap]);
  for (const given of [...headStarts, ...handicaps]) {
    const quick = await childWins({ game, choices: QUICK }, given, 'novice', count);
    const full = await childWins({ game }, given, 'novice', Math.ceil(count / 2));
    console.log(`  ${given.join(' plants, handicap ')}: quick ${quick}, full ${full}`);
  }
}

/** Against a far better player, in the quick game. */
async function uneven(game: GameId, count: number): Promise<void> {
  for (const handicap of ['none', 'strong'] as const) {
    for (const plants of [0, 3]) {
      const wins = await childWins({ game, choices: QUICK }, [plants, handicap], 'regular', count);
      console.log(`  ${plants} plants, handicap ${handicap}: ${wins}`);
    }
  }
}

const PARTS = {
  length: { measure: length, games: 48 },
  physics: { measure: physics, games: 40 },
  help: { measure: help, games: 120 },
  uneven: { measure: uneven, games: 160 },
};
const PART_NAMES = Object.keys(PARTS) as (keyof typeof PARTS)[];

const text = { type: 'string' } as const;
const { values } = parseArgs({ options: { part: text, bots: text, games: text, seed: text } });
const firstSeed = readWholeNumber(values.seed ?? FRESH_SEED, 0, LARGEST_SEED);
const levels = (values.bots ?? 'novice,learner,casual,regular')
  .split(',')
  .map((level) => readChoice(level, BOT_LEVELS));

for (const part of values.part ? [readChoice(values.part, PART_NAMES)] : PART_NAMES) {
  const count = values.games ? readWholeNumber(values.games, 1, 100_000) : PARTS[part].games;
  for (const game of TOWER_GAME_IDS) {
    console.log(`${game}, ${part}, ${count} games each`);
    await PARTS[part].measure(game, count);
  }
}
