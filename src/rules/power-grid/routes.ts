import { citiesInPlay, isInPlay, type CityId, type Land } from './map';

/** Between every two cities in play. */
interface RouteTable {
  readonly costs: readonly (readonly number[])[];
  /** The city after the first on the cheapest way. */
  readonly next: readonly (readonly CityId[])[];
}

/** Floyd and Warshall's method. */
function tabulate(land: Land): RouteTable {
  const ids = [...land.map.cities.keys()];
  const costs = ids.map((from) => ids.map((to): number => (from === to ? 0 : Infinity)));
  const next = ids.map(() => [...ids]);
  for (const { from, to, cost } of land.map.links) {
    if (isInPlay(land, from) && isInPlay(land, to)) costs[from]![to] = costs[to]![from] = cost;
  }
  const cities = citiesInPlay(land);
  for (const via of cities) {
    for (const from of cities) {
      for (const to of cities) {
        const cost = costs[from]![via]! + costs[via]![to]!;
        if (cost >= costs[from]![to]!) continue;
        costs[from]![to] = cost;
        next[from]![to] = next[from]![via]!;
      }
    }
  }
  return { costs, next };
}

/** The land never changes during a game, and every state shares the one object. */
const tables = new WeakMap<Land, RouteTable>();

function tableOf(land: Land): RouteTable {
  if (!tables.has(land)) tables.set(land, tabulate(land));
  return tables.get(land)!;
}

/** What the links cost between any two cities. `Infinity` if either is out of play. */
export function routeCosts(land: Land): RouteTable['costs'] {
  return tableOf(land).costs;
}

/** What the links cost from the nearest city of a network. A first city needs none. */
export function routeCost(land: Land, network: readonly CityId[], city: CityId): number {
  if (network.length === 0) return 0;
  const costs = tableOf(land).costs[city]!;
  return network.reduce((least, own) => Math.min(least, costs[own]!), Infinity);
}

/** The cities along that way, from the network's own to the new one. */
export function routeTo(land: Land, network: readonly CityId[], city: CityId): CityId[] {
  const { costs, next } = tableOf(land);
  const least = routeCost(land, network, city);
  const route = [network.find((own) => costs[city]![own] === least) ?? city];
  while (route.at(-1) !== city) route.push(next[route.at(-1)!]![city]!);
  // Over a free link, the way may begin with two of the network's own cities.
  return route.slice(
    Math.max(
      0,
      route.findLastIndex((each) => network.includes(each)),
    ),
  );
}
