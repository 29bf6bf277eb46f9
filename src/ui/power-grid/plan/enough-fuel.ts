import { bestFiring, burntBy, firingsOf } from '../../../rules/power-grid/fire-plants';
import { NO_FUEL, plus, stockOf, type Stock } from '../../../rules/power-grid/fuel';
import { ALL_FUEL, priceOf } from '../../../rules/power-grid/fuel-market';
import { capacityOf } from '../../../rules/power-grid/plants';
import type { Company } from '../../../rules/power-grid/state';
import { ownCompany, refusalOfPlan, type OwnView } from './plan';

/** The cities that its plants could power with this much more fuel, however few are connected. */
export function outputWith(company: Company, more: Stock): number {
  const cities = Array.from({ length: capacityOf(company.plants) }, (_, city) => city);
  return capacityOf(bestFiring({ ...company, cities, fuel: plus(company.fuel, more) }).plants);
}

/** The cheapest basket that runs every plant once, or else as much as can be had and paid for. */
export function enoughFuel(view: OwnView): Stock {
  const company = ownCompany(view);
  const [best] = firingsOf({ ...company, fuel: ALL_FUEL })
    .map((firing) => {
      const burnt = burntBy(firing);
      const fuel = stockOf((each) => Math.max(0, burnt[each] - company.fuel[each]));
      return { fuel, output: capacityOf(firing.plants), price: priceOf(view.fuelMarket, fuel) };
    })
    .filter(({ fuel }) => refusalOfPlan(view, { kind: 'buy', fuel }) === null)
    .toSorted((a, b) => b.output - a.output || a.price - b.price);
  return best?.fuel ?? NO_FUEL;
}
