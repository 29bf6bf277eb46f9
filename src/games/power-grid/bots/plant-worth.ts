import type { Seat } from '../../../rules/core/contract';
import { incomeFor } from '../../../rules/power-grid/fire-plants';
import type { Stock } from '../../../rules/power-grid/fuel';
import { mostCities } from '../../../rules/power-grid/plant-market';
import { plantNumbered, type PlantNumber } from '../../../rules/power-grid/plants';
import type { GridState } from '../../../rules/power-grid/state';
import { tableSize } from '../../../rules/power-grid/table-size';
import { expectedPrices, runningCost } from './fuel-prices';
import type { Temperament } from './temperament';

/** Plants of up to this many cities are all replaced before the end. */
const STOPGAP = 3;
/** With a network this few cities short of the end, any round may be the last. */
const LAST_STRETCH = 4;

/** Plants fire whole or not at all, so spare capacity saves only this share of its fuel. */
const IDLE_SAVING = 0.5;

/** A plant, with what one firing is expected to cost. */
interface Runner {
  readonly plant: PlantNumber;
  readonly powers: number;
  readonly cost: number;
}

/** An expected number of cities need not be whole. */
function smoothIncome(powered: number): number {
  const whole = Math.floor(powered);
  return incomeFor(whole) + (powered - whole) * (incomeFor(whole + 1) - incomeFor(whole));
}

/** Judges plants for one seat, as things stand. */
export class Appraiser {
  readonly prices: Stock;
  readonly #mind: Temperament;
  readonly #owned: readonly Runner[];
  /** What the seat could keep beside a new plant. */
  readonly #keepings: readonly (readonly Runner[])[];
  /** From 0, while the end is far off, to 1. */
  readonly #lateness: number;
  /** The cities that the seat would have if all its money went on them. */
  readonly #reach: number;
  readonly #mostNeeded: number;

  constructor(state: GridState, seat: Seat, mind: Temperament) {
    const { plants, cities, money } = state.players[seat]!;
    const { endsAt, mostPlants } = tableSize(state.players.length);
    const into = mind.nearEnd - (endsAt - mostCities(state.players));
    this.prices = expectedPrices(state);
    this.#mind = mind;
    this.#owned = plants.map((plant) => this.#runner(plant));
    this.#keepings =
      plants.length < mostPlants ? [this.#owned] : plants.map((plant) => this.#without(plant));
    this.#lateness = Math.min(1, Math.max(0, into / (mind.nearEnd - LAST_STRETCH)));
    this.#reach = cities.length + money / mind.cityPrice;
    this.#mostNeeded = endsAt + 1;
  }

  /** Of these plants of its own, the one that the seat would miss least. */
  weakest(plants: readonly PlantNumber[]): PlantNumber {
    const worths = plants.map((plant) => this.#worthOf(this.#without(plant), 0));
    return plants[worths.indexOf(Math.max(...worths))]!;
  }

  /** What owning this plant would add after any scrapping, in today's money. */
  gainFrom(plant: PlantNumber): number {
    const runner = this.#runner(plant);
    let best = -Infinity;
    for (const kept of this.#keepings)
      best = Math.max(best, this.#worthOf([runner, ...kept], plant));
    const discount = 1 + this.#mind.interest * (1 - this.#lateness);
    return (best - this.#worthOf(this.#owned, plant)) / discount;
  }

  #runner(plant: PlantNumber): Runner {
    return { plant, powers: plantNumbered(plant).powers, cost: runningCost(plant, this.prices) };
  }

  #without(plant: PlantNumber): Runner[] {
    return this.#owned.filter((runner) => runner.plant !== plant);
  }

  #worthOf(runners: readonly Runner[], spent: number): number {
    const mind = this.#mind;
    const soon = Math.min(this.#mostNeeded, this.#reach - spent / mind.cityPrice);
    const later = Math.min(this.#mostNeeded, soon + mind.growth);
    let capacity = 0;
    let lasting = 0;
    for (const { powers } of runners) {
      capacity += powers;
      lasting += Math.max(0, powers - STOPGAP);
    }
    return (
      mind.roundsSoon * this.#profit(runners, soon) +
      mind.roundsLater * (1 - this.#lateness) * this.#profit(runners, later) +
      mind.keeperWorth * lasting +
      mind.finalWorth * this.#lateness * Math.min(capacity, later)
    );
  }

  /** A round's income from so many cities, less its fuel. */
  #profit(runners: readonly Runner[], cities: number): number {
    let capacity = 0;
    let cost = 0;
    for (const runner of runners) {
      capacity += runner.powers;
      cost += runner.cost;
    }
    const powered = Math.min(capacity, cities);
    const idle = capacity > 0 ? 1 - powered / capacity : 0;
    return smoothIncome(powered) - cost * (1 - idle * IDLE_SAVING);
  }
}
