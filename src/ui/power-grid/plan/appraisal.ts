import { burntBy } from '../../../rules/power-grid/fire-plants';
import type { Stock } from '../../../rules/power-grid/fuel';
import { ALL_FUEL, priceOf } from '../../../rules/power-grid/fuel-market';
import { capacityOf, type PlantNumber } from '../../../rules/power-grid/plants';
import { tableSize } from '../../../rules/power-grid/table-size';
import { mixesFor } from './firing';
import { ownCompany, type OwnView } from './plan';

/** Of one firing at today's prices, or `null` if the market has too little. */
export function runningCost(plant: PlantNumber, market: Stock): number | null {
  const mixes = mixesFor({ plants: [plant], fuel: ALL_FUEL, cities: [] }, [plant]);
  const least = Math.min(...mixes.map((mix) => priceOf(market, burntBy(mix))));
  return least === Infinity ? null : least;
}

/** With this plant bought, and the smallest of the others scrapped if one has to go. */
export function capacityWith(view: OwnView, plant: PlantNumber): number {
  const kept = ownCompany(view)
    .plants.toSorted((a, b) => capacityOf([b]) - capacityOf([a]))
    .slice(0, tableSize(view.players.length).mostPlants - 1);
  return capacityOf([...kept, plant]);
}
