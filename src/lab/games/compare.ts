// What differs between two set-ups. A run makes some fifty comparisons, and is watched as it goes
// and may be stopped at will. All of that together may risk a false finding in only 1 run of 20.

import { chanceOfGap, findingsAmong, type Sampled } from '../significance';
import type { CountedGame } from './count';
import { estimate, figuresFor, partOf, type Figure } from './figures';

/** A run is judged after each tenth. The nine early looks and the last add up to under 5%. */
const LOOKS = 10;
const RISK = { early: 0.001, last: 0.04 };
/** A gap that would have counted, had it been the only one looked at. */
export const LEANING = 0.05;
/** With fewer games on a side, their spread is too poorly known to judge by. */
export const FEWEST_GAMES = 20;

export type Pair<T> = readonly [T, T];

export interface Side {
  /** In the order of their seeds, with `null` for one that is still to come. */
  readonly games: readonly (CountedGame | null)[];
  /** The `kindsOf` the cards that are in play. */
  readonly cards: readonly string[];
}

export interface Compared {
  readonly figure: Figure;
  /** `null` on a side that lacks the card, or has nothing to count yet. */
  readonly values: Pair<Sampled | null>;
  /** Of a gap this wide between equal set-ups. `null` if there is too little to judge by. */
  readonly chance: number | null;
  readonly verdict: 'differs' | 'leans' | 'alike' | 'unjudged';
}

export interface Comparison {
  /** As many on each side. */
  readonly games: Pair<readonly CountedGame[]>;
  /** So many of each side's were behind the verdicts. */
  readonly judged: number;
  readonly figures: readonly Compared[];
}

export const both = <T, U>([one, other]: Pair<T>, change: (each: T, side: 0 | 1) => U): Pair<U> => [
  change(one, 0),
  change(other, 1),
];

/** Short games come in first, so none counts until all before it are in. */
function unbroken({ games }: Side): number {
  const gap = games.indexOf(null);
  return gap < 0 ? games.length : gap;
}

function chanceOf([one, other]: Compared['values']): number | null {
  if (!one || !other || Math.min(one.games, other.games) < FEWEST_GAMES) return null;
  const neverHappens = [one, other].every(({ low, high }) => low === 0 && high === 0);
  return neverHappens ? null : chanceOfGap(one, other);
}

export function compare(sides: Pair<Side>): Comparison {
  const planned = sides[0].games.length;
  const played = Math.min(...sides.map(unbroken));
  const games = both(sides, (side) => side.games.slice(0, played) as CountedGame[]);
  const judged = Math.ceil((Math.floor((LOOKS * played) / planned) * planned) / LOOKS);

  const cards = [...new Set(sides.flatMap((side) => side.cards))];
  const seats = Math.max(...games.map(([game]) => game?.seats.length ?? 0));
  const figures = figuresFor(cards, seats).map((figure) => {
    const parts = both(sides, (each, side) =>
      'card' in figure && !each.cards.includes(figure.card)
        ? []
        : games[side].map((game) => partOf(figure, game)),
    );
    const valuesAfter = (count: number) =>
      both(parts, (all) => estimate(figure, all.slice(0, count)));
    const values = valuesAfter(played);
    return { figure, values, chance: chanceOf(judged === played ? values : valuesAfter(judged)) };
  });

  const tested = figures.filter(({ chance }) => chance !== null);
  const found = findingsAmong(
    tested.map(({ chance }) => chance!),
    judged === planned ? RISK.last : RISK.early,
  );
  function verdictOn(each: (typeof figures)[number]): Compared['verdict'] {
    if (each.chance === null) return 'unjudged';
    if (found[tested.indexOf(each)]) return 'differs';
    return each.chance < LEANING ? 'leans' : 'alike';
  }
  return { games, judged, figures: figures.map((each) => ({ ...each, verdict: verdictOn(each) })) };
}
