import type { Seat } from '../../../rules/core/contract';
import { plantsOnSale } from '../../../rules/power-grid/plant-market';
import { capacityOf, type PlantNumber } from '../../../rules/power-grid/plants';
import type { GridState } from '../../../rules/power-grid/state';
import { runningCost } from './fuel-prices';
import { Appraiser } from './plant-worth';
import type { Temperament } from './temperament';

const USUAL_CITY_PRICE = 20;

interface Offer {
  readonly plant: PlantNumber;
  /** By how much it is worth more than its number. */
  readonly surplus: number;
  /** The most to pay, if it is wanted at all. It leaves money for fuel. */
  readonly limit: number;
}

/** The plants on sale that the seat can pay for, the best buy first. */
export function offersTo(state: GridState, seat: Seat, mind: Temperament): Offer[] {
  const { money, plants, cities } = state.players[seat]!;
  const affordable = plantsOnSale(state).filter((plant) => plant <= money);
  if (affordable.length === 0) return [];
  const appraiser = new Appraiser(state, seat, mind);
  const { prices } = appraiser;
  const fuel = plants.slice(-2).reduce((sum, own) => sum + runningCost(own, prices), 0);
  const spareCapacity = Math.max(0, capacityOf(plants) - cities.length);
  const idle = Math.max(0, money - fuel - USUAL_CITY_PRICE * spareCapacity);
  const hurdle = mind.fussiness - mind.restlessness * idle;
  const surplusOf = (plant: PlantNumber) => {
    const gain = appraiser.gainFrom(plant);
    // However rich the seat, a plant counts for no more than twice its gain.
    return Math.min(2 * gain, gain - hurdle) - plant;
  };
  const ranked = affordable
    .map((plant) => ({ plant, surplus: surplusOf(plant) }))
    .toSorted((a, b) => b.surplus - a.surplus);
  const nextBest = Math.max(0, ranked[1]?.surplus ?? 0);
  return ranked.map(({ plant, surplus }) => {
    const premium = mind.keenness * Math.max(0, surplus - nextBest);
    const most = Math.min(plant + premium, money - fuel - runningCost(plant, prices));
    return { plant, surplus, limit: Math.max(plant, Math.floor(most)) };
  });
}

/** 0 for a plant that the seat does not want. */
export function limitFor(state: GridState, seat: Seat, plant: PlantNumber, mind: Temperament) {
  const offer = offersTo(state, seat, mind).find((each) => each.plant === plant);
  return offer && offer.surplus >= 0 ? offer.limit : 0;
}
