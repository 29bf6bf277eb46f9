import type { Seat } from '../../../../rules/core/contract';
import type { CityId } from '../../../../rules/power-grid/map';
import type { GridView } from '../../../../rules/power-grid/view';

export interface House {
  readonly seat: Seat;
  readonly lit: boolean;
}

/**
 * In the order of the seats, as the rules do not remember who came first. Nor do they say which
 * cities have power, so a seat's oldest do.
 */
export function housesOf({ players }: GridView, city: CityId, powered: readonly number[]): House[] {
  return players.flatMap(({ cities }, seat) =>
    cities.includes(city) ? [{ seat, lit: cities.indexOf(city) < (powered[seat] ?? 0) }] : [],
  );
}
