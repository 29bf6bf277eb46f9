import type { Seat } from '../../../rules/core/contract';
import { priceOfCity } from '../../../rules/power-grid/build';
import { citiesInPlay, type CityId } from '../../../rules/power-grid/map';
import { routeCost, routeTo } from '../../../rules/power-grid/routes';
import type { GridView } from '../../../rules/power-grid/view';

export interface Quote {
  /** The house and the links together. */
  readonly price: number;
  readonly links: number;
  /** From the network's own city to this one. */
  readonly route: readonly CityId[];
}

/** What a city means to the seat that is building. */
export type Offer =
  { readonly kind: 'own' | 'full' } | ({ readonly kind: 'open' | 'dear' | 'planned' } & Quote);

/** Each planned city is priced after those before it, and every other after them all. */
export function offersTo(
  view: GridView,
  builder: Seat,
  planned: readonly CityId[],
): Map<CityId, Offer> {
  const { cities, money } = view.players[builder]!;
  function quote(city: CityId, after: readonly CityId[]): Quote {
    const network = [...cities, ...after];
    return {
      price: priceOfCity(view, network, city),
      links: routeCost(view.land, network, city),
      route: routeTo(view.land, network, city),
    };
  }
  const plan = planned.map((city, index) => quote(city, planned.slice(0, index)));
  // Money that is hidden must not show in which cities are out of reach.
  const left = plan.reduce((rest, { price }) => rest - price, money ?? Infinity);

  function offerOf(city: CityId): Offer {
    if (cities.includes(city)) return { kind: 'own' };
    if (planned.includes(city)) return { kind: 'planned', ...plan[planned.indexOf(city)]! };
    const next = quote(city, planned);
    if (next.price === Infinity) return { kind: 'full' };
    return { kind: next.price > left ? 'dear' : 'open', ...next };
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
