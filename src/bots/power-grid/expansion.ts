import type { Seat } from '../../rules/core/contract';
import { HOUSE_PRICES } from '../../rules/power-grid/build';
import { citiesInPlay, type CityId } from '../../rules/power-grid/map';
import { routeCosts } from '../../rules/power-grid/routes';
import type { GridState } from '../../rules/power-grid/state';

/** One more city, and what it and all those before it cost together. */
export interface Stage {
  readonly city: CityId;
  readonly total: number;
}

/** A first city is judged by the price of so many more. */
const HOME_CITIES = 5;
/** Within this cost of a rival's house, a first city is likely to be walled in. */
const ELBOW_ROOM = 20;

/** The price of a house in each city. `Infinity` where the seat cannot have one. */
function housePrices({ land, players, step }: GridState, seat: Seat): number[] {
  const houses = land.map.cities.map(() => 0);
  for (const { cities } of players) for (const city of cities) houses[city]!++;
  const prices = houses.map((count) => (count < step ? HOUSE_PRICES[count]! : Infinity));
  for (const city of players[seat]!.cities) prices[city] = Infinity;
  return prices;
}

/** Prim's method: always the cheapest city next, until the money or the count runs out. */
function grow(
  state: GridState,
  seat: Seat,
  first: CityId | undefined,
  most: { readonly money: number; readonly cities: number },
): Stage[] {
  const costs = routeCosts(state.land);
  const houses = housePrices(state, seat);
  const { cities } = state.players[seat]!;
  const links = houses.map((_, city): number => (!cities.length && city === first ? 0 : Infinity));
  const reachFrom = (own: CityId) => {
    const row = costs[own]!;
    for (let city = 0; city < links.length; city++) {
      if (row[city]! < links[city]!) links[city] = row[city]!;
    }
  };
  const cheapest = () => {
    let best = 0;
    for (let city = 1; city < links.length; city++) {
      if (houses[city]! + links[city]! < houses[best]! + links[best]!) best = city;
    }
    return best;
  };

  cities.forEach(reachFrom);
  const stages: Stage[] = [];
  let total = 0;
  for (let city = first ?? cheapest(); stages.length < most.cities; city = cheapest()) {
    total += houses[city]! + links[city]!;
    if (total > most.money) break;
    stages.push({ city, total });
    houses[city] = Infinity;
    reachFrom(city);
  }
  return stages;
}

/** Where a network may begin, the best first: among cheap links, and away from rivals. */
export function homesFor(state: GridState, seat: Seat): CityId[] {
  const costs = routeCosts(state.land);
  const taken = state.players.flatMap(({ cities }) => cities);
  const drawback = (home: CityId) => {
    const stages = grow(state, seat, home, { money: Number.MAX_VALUE, cities: HOME_CITIES });
    if (stages.length === 0) return Infinity;
    const crowding = taken.map((city) => Math.max(0, ELBOW_ROOM - costs[home]![city]!));
    const early = stages[1]?.total ?? 0;
    return stages.at(-1)!.total + early + crowding.reduce((sum, each) => sum + each, 0) / 2;
  };
  return citiesInPlay(state.land)
    .map((city) => ({ city, drawback: drawback(city) }))
    .filter((home) => home.drawback < Infinity)
    .toSorted((a, b) => a.drawback - b.drawback)
    .map(({ city }) => city);
}

/** The cities that the seat could connect now with its money, in the order to take them. */
export function expansionOf(state: GridState, seat: Seat, first?: CityId): Stage[] {
  const { money, cities } = state.players[seat]!;
  const start = first ?? (cities.length === 0 ? homesFor(state, seat)[0] : undefined);
  return grow(state, seat, start, { money, cities: Infinity });
}

/** How many of those stages this money pays for. */
export function stagesWithin(stages: readonly Stage[], money: number): number {
  const beyond = stages.findIndex(({ total }) => total > money);
  return beyond < 0 ? stages.length : beyond;
}
