import { burntBy, waysToFire } from '../../../../rules/power-grid/fire-plants';
import { stockOf, type Stock } from '../../../../rules/power-grid/fuel';
import { capacityOf } from '../../../../rules/power-grid/plants';
import type { GridRefusal } from '../../../../rules/power-grid/refusal';
import { forecastOfPlan, ownCompany, type OwnView } from './plan';

/** Why no basket runs every plant. */
export type Shortfall = Extract<GridRefusal, { price: number } | { fuel: unknown }>;

interface EnoughFuel {
  readonly fuel: Stock;
  readonly shortfall: Shortfall | null;
}

function shortfallOf(refusals: readonly (GridRefusal | null)[]): Shortfall | null {
  if (refusals.includes(null)) return null;
  return (
    refusals.find((refusal) => refusal?.reason === 'cannot-afford') ??
    refusals.find((refusal): refusal is Shortfall => refusal?.reason === 'sold-out') ??
    null
  );
}

/** The cheapest basket that runs every plant once, or else as much as can be had and paid for. */
export function enoughFuel(view: OwnView): EnoughFuel {
  const company = ownCompany(view);
  const baskets = waysToFire(company.plants)
    .map((firing) => {
      const burnt = burntBy(firing);
      const fuel = stockOf((each) => Math.max(0, burnt[each] - company.fuel[each]));
      const { refusal, cost } = forecastOfPlan(view, { kind: 'buy', fuel });
      return { fuel, refusal, cost, output: capacityOf(firing.plants) };
    })
    .toSorted((a, b) => b.output - a.output || a.cost - b.cost);
  const full = baskets.filter(({ output }) => output === capacityOf(company.plants));
  return {
    // To fire nothing takes an empty basket, which is never refused.
    fuel: baskets.find(({ refusal }) => !refusal)!.fuel,
    shortfall: shortfallOf(full.map(({ refusal }) => refusal)),
  };
}
