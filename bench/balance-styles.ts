// How often each of the rivals' styles wins, and how plainly it shows.

import type { BotLevel } from '../src/games/bot';
import type { Family } from '../src/games/carbon/bots/favourite';
import { RIVALS, type StyleId } from '../src/games/carbon/rivals';
import { ratio } from '../src/lab/statistics';
import { totalStars } from '../src/rules/carbon/cards';
import { createRandom, deriveSeed, shuffled } from '../src/rules/core/random';
import { energyFrom } from './balance-devotees';
import { percent, show } from './balance-figures';
import { inTurn, play, winShare, type Played, type TowerGameId } from './balance-games';

const STYLE_IDS = Object.keys(RIVALS) as StyleId[];

/** One seat's part of a ratio that is summed over many games. */
type Count = (game: Played, seat: number) => readonly [over: number, under: number];

const energyShare =
  (family: Family): Count =>
  ({ seats }, seat) => {
    const { own, all } = energyFrom(seats[seat]!, family);
    return [100 * own, all];
  };

/** A turn that follows a missed one is put down to whoever played last. */
const riskHandedOn: Count = ({ risksMet }, seat) => {
  const met = risksMet.filter(
    (each, turn) => each.seat !== seat && risksMet[turn - 1]?.seat === seat,
  );
  return [100 * met.reduce((total, { risk }) => total + risk, 0), met.length];
};

const eventsATurn: Count = ({ log }, seat) => {
  const count = (type: 'event-played' | 'turn-started') =>
    log.filter((event) => event.type === type && event.seat === seat).length;
  return [count('event-played'), count('turn-started')];
};

const starsACity: Count = ({ log }, seat) => {
  const cities = log.flatMap((event) =>
    event.type === 'cities-won' && event.seat === seat ? event.cities : [],
  );
  return [totalStars(cities), cities.length];
};

/** The figure in which each style should stand above the others. */
const SIGNATURES: Record<StyleId, { name: string; digits: number; count: Count }> = {
  coal: { name: '% of energy from coal', digits: 0, count: energyShare('coal') },
  green: { name: '% of energy green', digits: 0, count: energyShare('green') },
  traps: { name: '% risk handed on', digits: 0, count: riskHandedOn },
  nuclear: { name: '% of energy nuclear', digits: 0, count: energyShare('nuclear') },
  events: { name: 'events a turn', digits: 2, count: eventsATurn },
  'big-cities': { name: 'stars a city', digits: 1, count: starsACity },
};

/** Every way to choose so many of these. */
function choices<T>(items: readonly T[], count: number): T[][] {
  if (count === 0) return [[]];
  return items.flatMap((item, index) =>
    choices(items.slice(index + 1), count - 1).map((rest) => [item, ...rest]),
  );
}

/** Each table of different styles takes its turn, and its seating is drawn afresh for each game. */
export const stylesAt =
  (level: BotLevel, seats: number) => async (game: TowerGameId, seeds: readonly number[]) => {
    const tables = choices(STYLE_IDS, seats);
    const levels = Array<BotLevel>(seats).fill(level);
    const games = await inTurn(seeds, async (seed) => {
      const table = tables[seeds.indexOf(seed) % tables.length]!;
      const styles = shuffled(createRandom(deriveSeed(seed, 3)), table);
      const played = await play({ game, levels, styles }, seed);
      return styles.map((style, seat) => ({
        style,
        won: winShare(played, seat),
        stalled: Number(played.ending === 'stalemate'),
        counts: STYLE_IDS.map((each) => SIGNATURES[each].count(played, seat)),
      }));
    });
    const stalemates = percent(games.map(([first]) => first!.stalled));
    console.log(`  ${seats} ${level} bots, with ${stalemates} stalemates
    style: wins | ${STYLE_IDS.map((style) => SIGNATURES[style].name).join(' | ')}`);
    for (const style of STYLE_IDS) {
      const own = games.flat().filter((seat) => seat.style === style);
      const figures = STYLE_IDS.map((each, column) => {
        const side = (index: 0 | 1) => own.map(({ counts }) => counts[column]![index]);
        return show(ratio(side(0), side(1)), 1, '', SIGNATURES[each].digits);
      });
      console.log(`    ${style}: ${percent(own.map(({ won }) => won))} | ${figures.join(' | ')}`);
    }
  };

/** What a style costs: a regular with each in turn, against a regular with none. */
export async function stylesAgainstPlain(game: TowerGameId, seeds: readonly number[]) {
  const wins = await inTurn(seeds, async (seed) => {
    const styles = [STYLE_IDS[seeds.indexOf(seed) % STYLE_IDS.length]];
    return winShare(await play({ game, levels: ['regular', 'regular'], styles }, seed), 0);
  });
  console.log(`  a style beats none: ${percent(wins)}`);
}
