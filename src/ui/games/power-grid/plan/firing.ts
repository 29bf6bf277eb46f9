import { bestFiring, burntBy, firingsOf } from '../../../../rules/power-grid/fire-plants';
import { FUELS, type Fuel, type Stock } from '../../../../rules/power-grid/fuel';
import { SLOTS } from '../../../../rules/power-grid/fuel-market';
import type { Firing } from '../../../../rules/power-grid/move';
import type { PlantNumber } from '../../../../rules/power-grid/plants';
import type { Company } from '../../../../rules/power-grid/state';

/** Of the cheapest token, or `null` if there is none. */
function nextPrice(market: Stock, fuel: Fuel): number | null {
  return SLOTS[fuel][SLOTS[fuel].length - market[fuel]] ?? null;
}

function worthOf(market: Stock, burnt: Stock): number {
  const price = (fuel: Fuel) => nextPrice(market, fuel) ?? SLOTS[fuel].at(-1)! + 1;
  return FUELS.reduce((sum, fuel) => sum + burnt[fuel] * price(fuel), 0);
}

/** Powers the most cities with the fuel that is cheapest to buy again. */
export function thriftiestFiring(company: Company, market: Stock): Firing {
  return bestFiring(company, (burnt) => worthOf(market, burnt));
}

/** The ways to run exactly these plants, which differ in what the hybrids burn. */
export function mixesFor(company: Company, plants: readonly PlantNumber[]): Firing[] {
  return firingsOf(company).filter(
    (firing) =>
      firing.plants.length === plants.length &&
      plants.every((plant) => firing.plants.includes(plant)),
  );
}

/** If the fuel runs to no mix, one that the rules will refuse. */
export function firingOf(company: Company, market: Stock, plants: readonly PlantNumber[]): Firing {
  const worth = (firing: Firing) => worthOf(market, burntBy(firing));
  const [cheapest] = mixesFor(company, plants).toSorted((a, b) => worth(a) - worth(b));
  return cheapest ?? { plants, hybridCoal: 0 };
}
