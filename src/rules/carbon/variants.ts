// Our own variants: the quick game, and a head start. Together they are one scenario, which is
// written for the deck in use, so that they suit the players' own as well.

import type { Seat } from '../core/contract';
import { cardsInPlay, countPlants, type EnergySource } from './cards';
import type { Edition } from './edition';
import type { Scenario } from './scenario';
import type { CarbonOptions } from './state';
import { LARGEST_HEAD_START } from './terms';
import { clockwise } from './turn-order';

/** By the number of players. With one large city more, good players wait for it, and leave the rest. */
const QUICK_SIZES: Readonly<Record<number, { cities: number; rounds: number }>> = {
  2: { cities: 7, rounds: 5 },
  3: { cities: 8, rounds: 5 },
  4: { cities: 10, rounds: 4 },
};
/** Dirty plants come first, so that the tower grows from the first turn. */
const QUICK_PLANTS: readonly EnergySource[] = ['coal', 'gas', 'nuclear', 'hydro', 'solar', 'wind'];
/** Green plants need no card, no action and no block, so a child cannot misplay them. */
const HEAD_START_PLANTS: readonly EnergySource[] = ['hydro', 'solar', 'wind'];

interface Deal {
  readonly first: Seat;
  /** The cards that the deck can spare, and still deal every hand. */
  readonly spare: number;
}

/** By seat: the plants that are built before the first turn. */
function startingPlants(options: CarbonOptions, { first, spare }: Deal): EnergySource[][] {
  const { seats, quick, headStart = [] } = options;
  const { actions } = cardsInPlay(options.deck, seats);
  const order = clockwise(first, seats);
  const built = order.map((): EnergySource[] => []);

  /** Each of these seats gets the first of the sources that goes round, if any does. */
  function give(takers: readonly Seat[], sources: readonly EnergySource[]): void {
    const given = built.flat();
    const left = (source: EnergySource) =>
      countPlants(actions, source) - given.filter((each) => each === source).length;
    const source = sources.find((each) => left(each) >= takers.length);
    if (!source || given.length + takers.length > spare) return;
    for (const seat of takers) built[seat]!.push(source);
  }

  if (quick) {
    give(order, QUICK_PLANTS);
    // In so few rounds, going first would otherwise decide too many games.
    give(order.slice(1), QUICK_PLANTS.slice(1));
  }
  // One at a time round the table, so that a deck with too few is shared out evenly.
  for (let level = 1; level <= LARGEST_HEAD_START; level++) {
    for (const seat of order) if ((headStart[seat] ?? 0) >= level) give([seat], HEAD_START_PLANTS);
  }
  return built;
}

/** A few small cities, the smallest first, and a limit for those who would hold out for more. */
function quickGame(edition: Edition, { deck, seats }: CarbonOptions): Scenario {
  const { cities, rounds } = QUICK_SIZES[seats]!;
  const rising = cardsInPlay(deck, seats).cities.toSorted((a, b) => a.demand - b.demand);
  return {
    cities: rising.slice(0, cities).map(({ id }) => id),
    terms: {
      rounds,
      // Where building is free, careful players could keep the tower standing for so few rounds.
      ...(edition.terms.buildBlocks === 0 && { openingBlocks: Array<number>(seats).fill(1) }),
    },
  };
}

export function variantScenario(edition: Edition, options: CarbonOptions, deal: Deal): Scenario {
  if (options.scenario) {
    throw new RangeError('A scenario cannot be a quick game, or give a head start.');
  }
  return {
    players: startingPlants(options, deal).map((sources) => ({
      plants: sources.map((source) => `${source}-plant`),
    })),
    ...(options.quick && quickGame(edition, options)),
  };
}
