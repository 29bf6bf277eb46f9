import type { Seat } from '../core/contract';
import { changePlayer, type Draft } from './draft';
import type { CityId } from './map';
import { retireOutgrown } from './plant-market';
import { routeCost } from './routes';
import type { Board, Company } from './state';

/** Of a city's first, second and third house. Each step opens one more. */
export const HOUSE_PRICES = [10, 15, 20] as const;

type Table = Pick<Board, 'land' | 'step'> & { readonly players: readonly Company[] };

function housesIn({ players }: Table, city: CityId): number {
  return players.reduce((houses, { cities }) => houses + Number(cities.includes(city)), 0);
}

/** The house and the links together. `Infinity` while the city is full. */
export function priceOfCity(table: Table, network: readonly CityId[], city: CityId): number {
  const houses = housesIn(table, city);
  if (houses >= table.step) return Infinity;
  return HOUSE_PRICES[houses]! + routeCost(table.land, network, city);
}

export function build(draft: Draft, seat: Seat, city: CityId): void {
  const { state, events } = draft;
  const { money, cities } = state.players[seat]!;
  const paid = priceOfCity(state, cities, city);
  changePlayer(draft, seat, { money: money - paid, cities: [...cities, city] });
  const { name } = state.land.map.cities[city]!;
  events.push({ type: 'city-connected', seat, city, name, paid });
  retireOutgrown(draft);
}
