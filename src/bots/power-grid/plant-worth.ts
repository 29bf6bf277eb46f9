import type { Seat } from '../../rules/core/contract';
import { incomeFor } from '../../rules/power-grid/fire-plants';
import type { Stock } from '../../rules/power-grid/fuel';
import { mostCities } from '../../rules/power-grid/plant-market';
import { plantNumbered, type PlantNumber } from '../../rules/power-grid/plants';
import type { GridState } from '../../rules/power-grid/state';
import { tableSize } from '../../rules/power-grid/table-size';
import { expectedPrices, runningCost } from './fuel-prices';
import type { Temperament } from './temperament';

/** Plants of up to this many cities are all replaced before the end. */
const STOPGAP = 3;
/** The end is near from so many cities short of it, and upon the table from so many. */
const END = { near: 10, upon: 4 };

/** Judges sets of plants for one seat, as things stand. */
export interface Appraiser {
  /** Of these plants of its own, the one that the seat would miss least. */
  weakest(candidates: readonly PlantNumber[]): PlantNumber;
  /** What owning this plant would add, after any scrapping. */
  gainFrom(plant: PlantNumber): number;
}

/** The best that a round can bring from so many cities, less the fuel. */
function profitOf(plants: readonly PlantNumber[], prices: Stock, cities: number, extra: number) {
  const bestFrom = (next: number, capacity: number, cost: number): number => {
    const plant = plants[next];
    if (plant === undefined || capacity >= cities) {
      const powered = Math.min(capacity, cities);
      return incomeFor(powered) + extra * powered - cost;
    }
    const { powers } = plantNumbered(plant);
    return Math.max(
      bestFrom(next + 1, capacity, cost),
      bestFrom(next + 1, capacity + powers, cost + runningCost(plant, prices)),
    );
  };
  return bestFrom(0, 0, 0);
}

export function appraiserFor(state: GridState, seat: Seat, mind: Temperament): Appraiser {
  const { plants: owned, cities } = state.players[seat]!;
  const { endsAt, mostPlants } = tableSize(state.players.length);
  const prices = expectedPrices(state);
  const toGo = endsAt - mostCities(state.players);
  const lateness = Math.min(1, Math.max(0, (END.near - toGo) / (END.near - END.upon)));
  const sizeIn = (rounds: number) =>
    Math.min(endsAt + 1, Math.round(cities.length + rounds * mind.growth));

  function worthOf(plants: readonly PlantNumber[]): number {
    let [capacity, lasting] = [0, 0];
    for (const plant of plants) {
      const { powers } = plantNumbered(plant);
      capacity += powers;
      lasting += Math.max(0, powers - STOPGAP);
    }
    return (
      mind.roundsSoon * profitOf(plants, prices, sizeIn(1), mind.cityWorth) +
      mind.roundsLater * (1 - lateness) * profitOf(plants, prices, sizeIn(3), mind.cityWorth) +
      mind.keeperWorth * lasting +
      mind.finalWorth * lateness * Math.min(capacity, sizeIn(4))
    );
  }

  const without = (plant: PlantNumber) => owned.filter((other) => other !== plant);
  const now = worthOf(owned);
  return {
    weakest: (candidates) =>
      candidates.reduce((a, b) => (worthOf(without(b)) > worthOf(without(a)) ? b : a)),
    gainFrom(plant) {
      const kept = owned.length < mostPlants ? [owned] : owned.map(without);
      return Math.max(...kept.map((others) => worthOf([...others, plant]))) - now;
    },
  };
}
