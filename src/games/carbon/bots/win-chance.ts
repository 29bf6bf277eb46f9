// The chance of winning from the end of a turn, as learnt from bots' games. One network scores each
// player, and the chances are in proportion to the exponentials of the scores.
// `npm run train:expert` writes win-network.json.

import { exp, partOf, scoreOf, type Part } from '../../../risk/network';
import { totalStars, type ActionCard, type CityCard } from '../../../rules/carbon/cards';
import type { CarbonState } from '../../../rules/carbon/state';
import { turnsAllowed, type Terms } from '../../../rules/carbon/terms';
import type { Seat } from '../../../rules/core/contract';
import { cardsOf, type CardSet } from './card-set';
import { triggersEnd } from './endgame';
import {
  fieldFeatures,
  FIRST_FEATURE,
  holdingsOf,
  reachFeatures,
  type Field,
  type Holdings,
} from './features';
import { endTurnWith, hasTurnLeft, shareOfWin, type Position } from './forecast';
import { gridOf, type Grid } from './grid';
import { memoised } from './memoised';
import type { Outlook } from './outlook';
import type { Foresight } from './plan-turn';
import type { Setback } from './prospect';
import type { TowerLeft } from './risk';
import NETWORK from './win-network.json' with { type: 'json' };

type Cities = readonly CityCard[];

/** A field, with each seat's share of the network's work on it. */
interface Ending {
  readonly field: Field;
  readonly parts: readonly Part[];
  /** The cards that each seat will have lost before its turn. */
  readonly discards: readonly number[];
}

const NO_CARDS: readonly ActionCard[] = [];
const NO_CITIES: Cities = [];

/** The network has seen none longer, so an own deck's longer game is judged as one just begun. */
export const longestCityDeck = (seats: number) => (seats === 4 ? 12 : 9);

/** About how many turns pass for each city that is won in the network's games. */
const TURNS_PER_CITY = 2.5;

/**
 * The network tells how long a game has to run by its city deck. So it is shown no more of the deck
 * than would be dealt in the rounds that are left.
 */
export function citiesToCome(terms: Terms, { cityDeck, players, turn }: CarbonState): Cities {
  const inTime = (turnsAllowed(terms, players.length) - turn.number) / TURNS_PER_CITY;
  const count = Math.min(cityDeck.length, longestCityDeck(players.length), Math.floor(inTime));
  return cityDeck.slice(cityDeck.length - count);
}

/** The turn's endings, each worked out once. `result` is the share of a game that is then over. */
function endingsOf(position: Position, outlook: Outlook) {
  const { view, world } = position;
  const { seat: mover } = view.turn;
  const { culpritMissesTurn } = view.terms;
  const cityDeck = citiesToCome(view.terms, world);
  return memoised((won: Cities) => {
    const nearsEnd = view.lastTurn !== null || triggersEnd(view, won);
    const after = nearsEnd ? endTurnWith(position, world.players[mover]!.plants, won) : null;
    const ending = (left: TowerLeft, setback: Setback | null, insured: boolean): Ending => {
      const culprit = left.fell && culpritMissesTurn ? mover : null;
      const on = (seat: Seat) => (setback?.rival === seat ? setback : { blocks: 0, discards: 0 });
      const ranks = world.players.map(({ cities, missesTurn, auditBlocks }, seat) => ({
        stars: totalStars(cities) + (seat === mover ? totalStars(won) : 0),
        cities: cities.length + (seat === mover ? won.length : 0),
        missesTurn: missesTurn || (seat === culprit && !insured),
        playsAgain: !after || hasTurnLeft(after, seat),
        auditBlocks: auditBlocks + on(seat).blocks,
      }));
      const row = view.cityRow.filter((city) => !won.includes(city));
      const field = { mover, ranks, row, cityDeck, gaps: won.length, tower: left.standing };
      return {
        field,
        parts: ranks.map((_, seat) =>
          partOf(NETWORK, FIRST_FEATURE.field, fieldFeatures(view, outlook, field, seat)),
        ),
        discards: world.players.map(
          ({ owedDiscards }, seat) =>
            owedDiscards + on(seat).discards + Number(left.fell && seat !== culprit),
        ),
      };
    };
    const endingsOn = memoised((_left: TowerLeft) => new Map<string, Ending>());
    return {
      result: after && shareOfWin(after, mover),
      on(left: TowerLeft, setback: Setback | null, insured: boolean): Ending {
        const known = endingsOn(left);
        const key = setback || insured ? JSON.stringify([setback, insured]) : '';
        return known.get(key) ?? known.set(key, ending(left, setback, insured)).get(key)!;
      },
    };
  });
}

/** How strongly a player with these holdings stands at each ending. */
function strengthOf(
  { view }: Position,
  outlook: Outlook,
  seat: Seat,
  holdings: Omit<Holdings, 'sellerPlants'>,
) {
  const others = view.players.filter((_, each) => each !== seat);
  const sellerPlants = Math.max(...others.map(({ plants }) => plants.length));
  const afterLosing = memoised((discards: number) => {
    const unseen = holdings.unseen - discards;
    const means = holdingsOf(view, outlook, { ...holdings, unseen, sellerPlants });
    return { means, part: partOf(NETWORK, FIRST_FEATURE.holdings, means.features) };
  });
  return memoised(({ field, parts, discards }: Ending) => {
    const { means, part } = afterLosing(discards[seat]!);
    const reach = partOf(NETWORK, FIRST_FEATURE.reach, reachFeatures(outlook, means, field, seat));
    return exp(scoreOf(NETWORK, [part, parts[seat]!, reach]));
  });
}

/** Judges an ending by the chance of winning from it. `stake` is the points of a sure win. */
export function winForesight(position: Position, outlook: Outlook, stake: number): Foresight {
  const { view, world } = position;
  const mover = view.turn.seat;
  const next = (mover + 1) % world.players.length;
  const endings = endingsOf(position, outlook);
  const rival = (seat: Seat, offer: readonly ActionCard[]) => {
    const { plants, hand } = world.players[seat]!;
    return strengthOf(position, outlook, seat, { grid: gridOf(plants), hand, unseen: 0, offer });
  };
  const laterRivals = world.players.flatMap((_, seat) =>
    seat === mover || seat === next ? [] : rival(seat, NO_CARDS),
  );

  return (pool) => {
    const nextRival = memoised((supply: CardSet) => rival(next, cardsOf(pool, supply)));
    const own = memoised((cards: CardSet) =>
      memoised((grid: Grid) =>
        memoised((unseen: number) => {
          const hand = cardsOf(pool, cards);
          return strengthOf(position, outlook, mover, { grid, hand, unseen, offer: NO_CARDS });
        }),
      ),
    );
    return (end, won, left) => {
      const chanceWith = (cities: Cities) => {
        const { result, on } = endings(cities);
        if (result !== null) return result;
        const ending = on(left, end.setback, left.fell && end.insurance !== undefined);
        const strength = own(end.hand)(end.grid)(end.unseen)(ending);
        let all = strength + nextRival(end.supply)(ending);
        for (const each of laterRivals) all += each(ending);
        return strength / all;
      };
      // Cities that would end a game that it loses are left in the row.
      return stake * (chanceWith(won) || chanceWith(NO_CITIES));
    };
  };
}
