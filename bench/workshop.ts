// Prints the figures of docs/designers/workshop.md, each with its 95% interval.
// npx tsx bench/workshop.ts [--part P] [--games N]

import { parseArgs } from 'node:util';
import { SKILLS } from '../src/hands/skill';
import { readChoice, readWholeNumber } from '../src/input/typed-values';
import { compare } from '../src/lab/games/compare';
import { kindsOf, type CountedGame } from '../src/lab/games/count';
import { playAndCount } from '../src/lab/games/play';
import { TOWER_KINDS, type GameSeries } from '../src/lab/games/series';
import { tuneTable, withStandIns, type Sitting } from '../src/lab/games/tune-table';
import { ratio } from '../src/lab/statistics';
import { seatFor } from '../src/match/seat';
import { PRESETS } from '../src/physics/presets';
import { cardsInPlay } from '../src/rules/carbon/cards';
import { createRandom, shuffled } from '../src/rules/core/random';
import { DECK } from '../src/rules/power-failure/deck';
import { percent, show } from './balance-figures';
import { inTurn } from './balance-games';

/** Nothing was tuned on the games that come from this seed. */
const FRESH_SEED = 40417;
const RUNS = 400;

const TABLE = {
  game: 'power-failure',
  seats: [seatFor('regular'), seatFor('regular'), seatFor('regular')],
  preset: PRESETS.standard,
} as const;

const play = (series: GameSeries, count: number) =>
  inTurn([...Array(count).keys()], (index) => playAndCount(series, index));

const mean = (games: readonly CountedGame[], figure: 'turns' | 'collapses') =>
  show(ratio(games.map((game) => game[figure])), 1, '', 2);

/**
 * How often two equal set-ups are said to differ. Fresh games for each run would take hours, so a run
 * deals its two sides, with no game in both, from one pool.
 */
async function chance(games: number): Promise<void> {
  const pool = await play({ table: TABLE, tower: 'odds', seed: FRESH_SEED }, games);
  const kinds = kindsOf(DECK);
  const cards = [...new Set(cardsInPlay(DECK, 3).actions.map(({ id }) => kinds.get(id)!))];
  for (const each of [20, 50, 200].filter((count) => 2 * count <= games)) {
    const runs = Array.from({ length: RUNS }, (_, run) => {
      const dealt = shuffled(createRandom(run), pool);
      const looks = Array.from({ length: 10 }, (__, look) => {
        const side = (from: number) => ({
          cards,
          games: dealt.slice(from, from + each).fill(null, ((look + 1) * each) / 10),
        });
        return compare([side(0), side(each)]).figures.map(({ verdict }) => verdict);
      });
      const last = looks.at(-1)!;
      return {
        atEnd: last.includes('differs'),
        ever: looks.flat().includes('differs'),
        naive: last.includes('differs') || last.includes('leans'),
      };
    });
    const share = (key: keyof (typeof runs)[number]) =>
      percent(runs.map((run) => Number(run[key])));
    console.log(
      `  ${each} games each: a finding at the end ${share('atEnd')}, at any look ${share('ever')}; figure by figure ${share('naive')}`,
    );
  }
}

/** Whether a preset does to games on the odds what it does in the physics. */
async function odds(games: number): Promise<void> {
  for (const preset of ['gentle', 'easier', 'harder'] as const) {
    for (const tower of TOWER_KINDS) {
      const table = { ...TABLE, preset: PRESETS[preset] };
      const played = await play(
        { table, tower, seed: FRESH_SEED },
        games * (tower === 'odds' ? 3 : 1),
      );
      console.log(
        `  ${preset}, ${tower}: turns ${mean(played, 'turns')}, collapses ${mean(played, 'collapses')}`,
      );
    }
  }
}

/** Two practised people and a beginner. Each answer is then played in the physics. */
async function tuning(games: number): Promise<void> {
  const family: Sitting = {
    table: { ...TABLE, seats: TABLE.seats.map(() => seatFor('human')) },
    hands: [SKILLS.regular, SKILLS.regular, SKILLS.novice].map((skill) => ({
      skill,
      help: 'none',
      isPerson: true,
    })),
    standIn: 'regular',
  };
  const goals = [
    [2, 'tower'],
    [6, 'tower'],
    [3, 'help'],
    [1, 'help'],
  ] as const;
  for (const [collapses, adjust] of goals) {
    let played = 0;
    const tuned = await tuneTable(family, { collapses, adjust, seed: 1 }, (series, count) => {
      played += count;
      return play(series, count);
    });
    const real = await play(
      { table: withStandIns(tuned), tower: 'physics', seed: FRESH_SEED },
      games,
    );
    console.log(
      `  ${collapses} by the ${adjust}: ${tuned.outcome} in ${played} games, checked at ${show(tuned.collapses, 1, '', 2)}; in the physics ${mean(real, 'collapses')}`,
    );
  }
}

const PARTS = {
  chance: { measure: chance, games: 800 },
  odds: { measure: odds, games: 25 },
  tuning: { measure: tuning, games: 20 },
};

const { values } = parseArgs({ options: { part: { type: 'string' }, games: { type: 'string' } } });
const all = Object.keys(PARTS) as (keyof typeof PARTS)[];
for (const part of values.part ? [readChoice(values.part, all)] : all) {
  const games = values.games ? readWholeNumber(values.games, 1, 100_000) : PARTS[part].games;
  console.log(`${part}, ${games} games`);
  await PARTS[part].measure(games);
}
