import { totalStars, type CityCard } from './cards';
import { energySoFar } from './energy';
import type { Turn } from './turn';
import type { CarbonView } from './view';

/** A view will do, and so will the state or a preview. */
interface Row {
  readonly cityRow: readonly CityCard[];
  readonly turn: Turn;
}

/** The printed demand less what this turn's events took off it. */
export function effectiveDemand({ turn }: Row, city: CityCard): number {
  let demand = city.demand;
  for (const saving of turn.discounts) if (saving.city === city.id) demand -= saving.discount;
  return Math.max(0, demand);
}

export function totalDemand(row: Row, cities: readonly CityCard[]): number {
  return cities.reduce((demand, city) => demand + effectiveDemand(row, city), 0);
}

/** Every set of cities in the row that this much energy can supply, the empty one first. */
export function affordableSets(row: Row, energy: number): CityCard[][] {
  const sets: CityCard[][] = [[]];
  for (const city of row.cityRow) {
    const spare = energy - effectiveDemand(row, city);
    const roomy = sets.filter((set) => totalDemand(row, set) <= spare);
    sets.push(...roomy.map((set) => [...set, city]));
  }
  return sets;
}

/** The most stars for this energy. Of equal sets, the one that leaves rivals the harder row. */
export function bestCitiesFor(row: Row, energy: number): CityCard[] {
  return affordableSets(row, energy).reduce((best, set) => {
    const lead = totalStars(set) - totalStars(best) || set.length - best.length;
    return lead > 0 ? set : best;
  });
}

export function bestCities(view: CarbonView): CityCard[] {
  return bestCitiesFor(view, energySoFar(view).total);
}
