import type { CityId, Land } from '../../../../rules/power-grid/map';
import { routeCost } from '../../../../rules/power-grid/routes';
import { ownCompany, toggled, type OwnView, type PlanTo } from './plan';

/** Prim's method. Links are paid on each use, so a far city is cheapest after those on its way. */
function cheapestOrder(
  land: Land,
  network: readonly CityId[],
  cities: readonly CityId[],
): CityId[] {
  const links = (city: CityId) => routeCost(land, network, city);
  const [nearest] = cities.toSorted((a, b) => links(a) - links(b));
  if (nearest === undefined) return [];
  const rest = cities.filter((city) => city !== nearest);
  return [nearest, ...cheapestOrder(land, [...network, nearest], rest)];
}

/** The plan with this city put in or taken out. The order of picking never costs the player. */
export function withCityToggled(
  view: OwnView,
  { cities }: PlanTo<'build'>,
  city: CityId,
): PlanTo<'build'> {
  const network = ownCompany(view).cities;
  return { kind: 'build', cities: cheapestOrder(view.land, network, toggled(cities, city)) };
}
