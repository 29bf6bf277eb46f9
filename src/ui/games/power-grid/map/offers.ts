import type { Seat } from '../../../../rules/core/contract';
import { citiesInPlay, type CityId } from '../../../../rules/power-grid/map';
import { routeCost, routeTo } from '../../../../rules/power-grid/routes';
import type { GridView } from '../../../../rules/power-grid/view';
import { withCityToggled } from '../plan/network';
import { forecastOfPlan, pricesOfCities, type PlanTo } from '../plan/plan';

export interface Quote {
  /** The house and the links together. */
  readonly price: number;
  readonly links: number;
  /** From the network's own city to this one. */
  readonly route: readonly CityId[];
}

/** What a city means to the seat that is building. */
export type Offer =
  | { readonly kind: 'own' | 'full' }
  | ({ readonly kind: 'open' | 'dear' | 'planned' } & Quote);

/** A city is priced in the plan that has it, or in the one that picking it would make. */
export function offersTo(
  view: GridView,
  builder: Seat,
  planned: readonly CityId[],
): Map<CityId, Offer> {
  const own = { ...view, viewer: builder };
  const plan: PlanTo<'build'> = { kind: 'build', cities: planned };

  function offerOf(city: CityId): Offer {
    const isPlanned = planned.includes(city);
    const forecast = forecastOfPlan(own, isPlanned ? plan : withCityToggled(own, plan, city));
    const { refusal, company } = forecast;
    const price = pricesOfCities(forecast).get(city);
    if (price === undefined) return { kind: refusal?.reason === 'city-full' ? 'full' : 'own' };
    const network = company.cities.slice(0, company.cities.indexOf(city));
    return {
      kind: isPlanned ? 'planned' : refusal ? 'dear' : 'open',
      price,
      links: routeCost(view.land, network, city),
      route: routeTo(view.land, network, city),
    };
  }
  return new Map(citiesInPlay(view.land).map((city) => [city, offerOf(city)]));
}

/** Where the builder would look first. */
export function cheapestOf(offers: ReadonlyMap<CityId, Offer>): CityId | undefined {
  const priced = [...offers].flatMap(([city, offer]) =>
    'price' in offer ? [{ city, price: offer.price }] : [],
  );
  return priced.toSorted((a, b) => a.price - b.price)[0]?.city;
}

export function routeOf(offer: Offer | undefined): readonly CityId[] {
  return offer && 'route' in offer ? offer.route : [];
}
