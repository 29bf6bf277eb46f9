// Prints the figures of docs/bots.md and docs/decks.md, each with its 95% interval.
// npx tsx bench/balance.ts [--game G] [--part ladder|seats|sources|physics] [--games N] [--seed N]

import { parseArgs } from 'node:util';
import type { BotLevel } from '../src/bots/bot';
import { readChoice, readWholeNumber } from '../src/files/choices';
import { TOWER_GAME_IDS, type GameId } from '../src/games/catalogue';
import { median, rate, type Estimate } from '../src/lab/statistics';
import { createMatch } from '../src/match/match';
import { playOut } from '../src/match/play-out';
import { seatFor } from '../src/match/seat';
import { PRESETS } from '../src/physics/presets';
import type { Result } from '../src/rules/core/contract';
import { createRandom, deriveSeed, shuffled } from '../src/rules/core/random';
import { devoteeOf, energyFrom, FAMILIES } from './balance-devotees';
import { standardTable, winShare } from './balance-games';

const Z = 1.959964;
/** No deck, and none of the four bots, was tuned on the games that come from this seed. */
const FRESH_SEED = '20261';

const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);

function show({ value, low, high }: Estimate, scale = 1, unit = ''): string {
  const [middle, least, most] = [value, low, high].map((each) => (scale * each).toFixed(1));
  return `${middle}${unit} (${least}-${most})`;
}

/** Each entry is a game's share of a hit, from 0 to 1. */
const percent = (hits: readonly number[]) => show(rate(sum(hits), hits.length), 100, '%');

/** The ratio of two sums over games, with the delta method's interval. A mean if all `under` are 1. */
function ratio(over: readonly number[], under = over.map(() => 1)): Estimate {
  const value = sum(over) / sum(under);
  const squares = over.map((each, game) => (each - value * under[game]!) ** 2);
  const spread = (Z * Math.sqrt(sum(squares))) / sum(under);
  return { value, low: value - spread, high: value + spread };
}

async function ladder(id: GameId, seeds: readonly number[]): Promise<void> {
  const { game, play } = await standardTable(id);
  const pairs: [BotLevel, BotLevel][] = [
    ['novice', 'random'],
    ['regular', 'random'],
    ['regular', 'novice'],
    ['expert', 'regular'],
  ];
  for (const pair of pairs) {
    const bots = pair.map((level) => game.bot(level));
    const winners = seeds.map((seed) => play(bots, seed).result.winners.join());
    console.log(
      `  ${pair.join(' beats ')} outright: ${percent(winners.map((won) => Number(won === '0')))}`,
    );
  }
}

async function seats(id: GameId, seeds: readonly number[]): Promise<void> {
  const { game, play } = await standardTable(id);
  const kinds = new Set(
    game.cards!.builtIn.actions.flatMap((card) => (card.type === 'event' ? card.effect.kind : [])),
  );
  for (const count of [2, 3, 4]) {
    const bots = Array.from({ length: count }, () => game.bot('regular'));
    const games = seeds.map((seed) => {
      const { result, log } = play(bots, seed);
      const played = log.flatMap((event) =>
        event.type === 'event-played' ? event.card.effect.kind : [],
      );
      return { ...result, played };
    });
    const places = bots.map((_, place) =>
      percent(games.map((each) => winShare(each, (each.first + place) % count))),
    );
    const events = [...kinds].map(
      (kind) => `${kind} ${percent(games.map(({ played }) => Number(played.includes(kind))))}`,
    );
    console.log(`  ${count} players
    median turns a player: ${show(median(games.map(({ turns }) => turns / count)))}
    median collapses: ${show(median(games.map(({ collapses }) => collapses)))}
    stalemates: ${percent(games.map(({ ending }) => Number(ending === 'stalemate')))}
    wins in turn order: ${places.join(', ')}
    events played: ${events.join(', ')}`);
  }
}

async function sources(id: GameId, seeds: readonly number[]): Promise<void> {
  const { play } = await standardTable(id);
  // Who follows whom matters on a shared tower, so the seating is drawn afresh for each game.
  const games = seeds.map((seed) => {
    const seating = shuffled(createRandom(deriveSeed(seed, 3)), FAMILIES);
    return { seating, ...play(seating.map(devoteeOf), seed) };
  });
  for (const family of FAMILIES) {
    const wins = games.map(({ result, seating }) => winShare(result, seating.indexOf(family)));
    const energy = games.map(({ log, seating }) =>
      energyFrom(log, seating.indexOf(family), family),
    );
    const share = ratio(
      energy.map(({ own }) => own),
      energy.map(({ all }) => all),
    );
    console.log(`  ${family}: wins ${percent(wins)}, with ${show(share, 100, '%')} of its energy`);
  }
}

/** Two regular bots in the real physics, beside ten times as many games on the odds. */
async function physics(id: GameId, seeds: readonly number[]): Promise<void> {
  const { game, play } = await standardTable(id);
  const table = {
    game: id,
    seats: [seatFor('regular'), seatFor('regular')],
    preset: PRESETS.standard,
  };
  const real: Result[] = [];
  for (const seed of seeds) real.push(await playOut(createMatch(game, { ...table, seed })));
  const bots = [game.bot('regular'), game.bot('regular')];
  const drawn = seeds.flatMap((seed) =>
    Array.from({ length: 10 }, (_, index) => play(bots, deriveSeed(seed, index)).result),
  );
  for (const [tower, games] of Object.entries({ physics: real, odds: drawn })) {
    const mean = (figure: (result: Result) => number) => show(ratio(games.map(figure)));
    console.log(
      `  ${tower}: mean turns ${mean(({ turns }) => turns)}, mean collapses ${mean(({ collapses }) => collapses)}`,
    );
  }
}

const PARTS = {
  ladder: { measure: ladder, games: 400 },
  seats: { measure: seats, games: 2000 },
  sources: { measure: sources, games: 1000 },
  physics: { measure: physics, games: 50 },
};

const text = { type: 'string' } as const;
const { values } = parseArgs({ options: { game: text, part: text, games: text, seed: text } });
const chosen = <T extends string>(choice: string | undefined, all: readonly T[]) =>
  choice === undefined ? all : [readChoice(choice, all)];
const firstSeed = readWholeNumber(values.seed ?? FRESH_SEED, 0, 2 ** 32 - 1);

for (const id of chosen(values.game, TOWER_GAME_IDS)) {
  for (const part of chosen(values.part, Object.keys(PARTS) as (keyof typeof PARTS)[])) {
    const games = values.games ? readWholeNumber(values.games, 1, 100_000) : PARTS[part].games;
    console.log(`${id}, ${part}, ${games} games each`);
    await PARTS[part].measure(
      id,
      Array.from({ length: games }, (_, index) => deriveSeed(firstSeed, index)),
    );
  }
}
