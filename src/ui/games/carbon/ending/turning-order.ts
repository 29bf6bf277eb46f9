import { totalStars, type CityCard } from '../../../../rules/carbon/cards';
import type { Seat } from '../../../../rules/core/contract';

interface Turning {
  readonly seat: Seat;
  readonly city: CityCard;
}

/**
 * The order in which the cities are counted. Whoever is behind turns their smallest, which keeps the
 * outcome open for as long as the cards allow.
 */
export function turningOrder(citiesBySeat: readonly (readonly CityCard[])[]): Turning[] {
  const turnings = citiesBySeat.flatMap((cities, seat) => {
    const ascending = cities.toSorted((a, b) => a.stars - b.stars);
    return ascending.map((city, place) => ({
      seat,
      city,
      starsBefore: totalStars(ascending.slice(0, place)),
    }));
  });
  return turnings.toSorted((a, b) => a.starsBefore - b.starsBefore || a.city.stars - b.city.stars);
}
