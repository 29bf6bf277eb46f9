import {
  isLinkInPlay,
  type CityId,
  type GridMap,
  type Land,
} from '../../../../rules/power-grid/map';
import { isolated } from '../../../kit/isolated';
import type { NamedSeat } from '../../../kit/seats';
import { gridMapText as text } from '../words/map';
import type { House } from './houses';
import type { Offer } from './offers';

const nameOf = ({ cities }: GridMap, city: CityId) => isolated(text.place(cities[city]!.name));

function terms(map: GridMap, offer: Offer, way: 'start' | 'whole'): string {
  if (!('route' in offer)) return text.offers[offer.kind];
  const { kind, price, links, route } = offer;
  const before = route.slice(0, -1).map((city) => nameOf(map, city));
  const named = way === 'whole' ? before : before.slice(0, 1);
  return text.offers[kind](text.price(price, price - links, links, named));
}

export interface CityFacts {
  readonly city: CityId;
  readonly houses: readonly House[];
  readonly offer: Offer | undefined;
}

/** The short form is printed on the map. The long one also has what only the eye gets from it. */
export function describeCity(land: Land, seats: readonly NamedSeat[], facts: CityFacts) {
  const { map } = land;
  const { city, houses, offer } = facts;
  const name = nameOf(map, city);
  const region = text.place(map.regions[map.cities[city]!.region]!);
  const owners = text.houses(houses.map(({ seat, lit }) => ({ name: seats[seat]!.name, lit })));
  const links = map.links
    .filter((link) => isLinkInPlay(land, link) && (link.from === city || link.to === city))
    .map(({ from, to, cost }) => ({ name: nameOf(map, from === city ? to : from), cost }));
  const offered = offer ? [terms(map, offer, 'whole')] : [];
  return {
    short: text.city(name, [offer ? terms(map, offer, 'start') : owners]),
    long: text.city(name, [...offered, owners, text.links(region, links)]),
  };
}
