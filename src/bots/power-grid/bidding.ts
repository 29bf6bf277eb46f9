import type { Seat } from '../../rules/core/contract';
import { plantsOnSale } from '../../rules/power-grid/plant-market';
import type { PlantNumber } from '../../rules/power-grid/plants';
import type { GridState } from '../../rules/power-grid/state';
import { expectedPrices, runningCost } from './fuel-prices';
import { appraiserFor } from './plant-worth';
import type { Temperament } from './temperament';

export interface Offer {
  readonly plant: PlantNumber;
  /** By how much it is worth more than its number. */
  readonly surplus: number;
}

/** The plants on sale that the seat can pay for, the best buy first. */
export function offersTo(state: GridState, seat: Seat, mind: Temperament): Offer[] {
  const { money } = state.players[seat]!;
  const appraiser = appraiserFor(state, seat, mind);
  return plantsOnSale(state)
    .filter((plant) => plant <= money)
    .map((plant) => ({ plant, surplus: appraiser.gainFrom(plant) - plant - mind.fussiness }))
    .toSorted((a, b) => b.surplus - a.surplus);
}

/** The most to pay: more than its number only so far as no other plant would do as well. */
export function limitFor(state: GridState, seat: Seat, plant: PlantNumber, mind: Temperament) {
  const offers = offersTo(state, seat, mind);
  const surplus = offers.find((offer) => offer.plant === plant)?.surplus;
  if (surplus === undefined) return 0;
  const toPass = state.round === 1 ? -Infinity : 0;
  const otherwise = Math.max(toPass, offers.find((offer) => offer.plant !== plant)?.surplus ?? 0);
  const premium = mind.keenness * (surplus - otherwise) + mind.stubbornness * surplus;
  const { money, plants } = state.players[seat]!;
  const prices = expectedPrices(state);
  const fuel = plants.slice(-2).reduce((sum, own) => sum + runningCost(own, prices), 0);
  const spare = Math.max(plant, money - fuel - runningCost(plant, prices));
  return surplus < toPass ? 0 : Math.floor(Math.min(plant + premium, spare));
}
