import type { Seat } from '../../../rules/core/contract';
import { HOUSE_PRICES } from '../../../rules/power-grid/build';
import { isInPlay, type CityId } from '../../../rules/power-grid/map';
import { routeCosts } from '../../../rules/power-grid/routes';
import type { GridState } from '../../../rules/power-grid/state';

/** One more city, and what it and all those before it cost together. */
export interface Stage {
  readonly city: CityId;
  readonly total: number;
}

interface Site {
  readonly city: CityId;
  readonly house: number;
  links: number;
}

/** A first city is judged by the price of so many more. */
const HOME_CITIES = 5;
/** Within this cost of a rival's house, a first city is likely to be walled in. */
const ELBOW_ROOM = 20;

/** The cities where the seat could have a house, with its price and that of the links to it. */
function sitesFor({ land, players, step }: GridState, seat: Seat): Site[] {
  const costs = routeCosts(land);
  const own = players[seat]!.cities;
  const houses = land.map.cities.map(() => 0);
  for (const { cities } of players) for (const city of cities) houses[city]!++;
  for (const city of own) houses[city] = step;
  const sites: Site[] = [];
  for (let city = 0; city < houses.length; city++) {
    if (houses[city]! >= step || !isInPlay(land, city)) continue;
    let links = Infinity;
    for (const from of own) links = Math.min(links, costs[city]![from]!);
    sites.push({ city, house: HOUSE_PRICES[houses[city]!]!, links });
  }
  return sites;
}

/** Prim's method: always the cheapest city next, until the money or the count runs out. */
function grow(state: GridState, seat: Seat, money: number, most: number, first?: CityId): Stage[] {
  const costs = routeCosts(state.land);
  const sites = sitesFor(state, seat);
  const price = ({ house, links }: Site) => house + links;
  const cheapest = () => sites.reduce((best, site) => (price(site) < price(best) ? site : best));
  const stages: Stage[] = [];
  let total = 0;
  while (sites.length > 0 && stages.length < most) {
    const opens = stages.length === 0 && first !== undefined;
    const next = opens ? sites.find(({ city }) => city === first)! : cheapest();
    // Only a network's first city has no links to it.
    total += next.links === Infinity ? next.house : price(next);
    if (total > money) break;
    stages.push({ city: next.city, total });
    sites.splice(sites.indexOf(next), 1);
    const onward = costs[next.city]!;
    for (const site of sites) site.links = Math.min(site.links, onward[site.city]!);
  }
  return stages;
}

/** Where a network may begin, the best first: among cheap links, and away from rivals. */
function homesFor(state: GridState, seat: Seat): CityId[] {
  const costs = routeCosts(state.land);
  const taken = state.players.flatMap(({ cities }) => cities);
  const drawback = (home: CityId) => {
    const stages = grow(state, seat, Infinity, HOME_CITIES, home);
    const crowding = taken.map((city) => Math.max(0, ELBOW_ROOM - costs[home]![city]!));
    const early = stages[1]?.total ?? 0;
    return stages.at(-1)!.total + early + crowding.reduce((sum, each) => sum + each, 0) / 2;
  };
  return sitesFor(state, seat)
    .map(({ city }) => ({ city, drawback: drawback(city) }))
    .toSorted((a, b) => a.drawback - b.drawback)
    .map(({ city }) => city);
}

/** The cities that the seat might connect next, the most promising first. */
export function openingsFor(state: GridState, seat: Seat): CityId[] {
  if (state.players[seat]!.cities.length === 0) return homesFor(state, seat);
  return sitesFor(state, seat)
    .toSorted((a, b) => a.house + a.links - b.house - b.links)
    .map(({ city }) => city);
}

/** The cities that the seat could connect now with its money, in the order to take them. */
export function expansionOf(state: GridState, seat: Seat, first?: CityId): Stage[] {
  const { money, cities } = state.players[seat]!;
  if (money < HOUSE_PRICES[0]) return [];
  const start = first ?? (cities.length === 0 ? homesFor(state, seat)[0] : undefined);
  return grow(state, seat, money, Infinity, start);
}

/** How many of those stages this money pays for. */
export function stagesWithin(stages: readonly Stage[], money: number): number {
  const beyond = stages.findIndex(({ total }) => total > money);
  return beyond < 0 ? stages.length : beyond;
}
