// What happened in one tower game, counted from its log.

import {
  ENERGY_SOURCES,
  type ActionCard,
  type EnergySource,
  type FuelledSource,
  type PlantCard,
} from '../../rules/carbon/cards';
import { greenEnergy } from '../../rules/carbon/energy';
import type { CarbonEvent } from '../../rules/carbon/log';
import type { Terms } from '../../rules/carbon/terms';
import { towerTally } from '../../rules/carbon/tower-tally';
import type { Result, Seat } from '../../rules/core/contract';

/** `events` is the energy that no plant of the player's own made. */
type EnergyOrigin = EnergySource | 'events';

export interface SeatCount {
  /** A shared victory is split among its winners. */
  readonly won: number;
  /** What it had at the ends of its turns. A turn that ends in a collapse makes none. */
  readonly energy: Readonly<Record<EnergyOrigin, number>>;
  /** By `kindOf`: the plants that it built, the fuel that it burnt, and the events that it played. */
  readonly used: Readonly<Record<string, number>>;
}

export interface CountedGame extends Result, ReturnType<typeof towerTally> {
  readonly seats: readonly SeatCount[];
}

/**
 * The same for all copies of a card, and for that card in another deck, whatever its figures.
 * Events that share a picture are told apart by their names.
 */
export function kindOf({ id, type, name }: ActionCard): string {
  const card = id.replace(/-\d+$/, '');
  return type === 'event' && name ? `${card}: ${name}` : card;
}

/** The log gives green energy as one figure. Part of it is printed, and the weather made the rest. */
function splitGreen(terms: Terms, plants: readonly PlantCard[], green: number) {
  const printed = greenEnergy(terms, plants, 0);
  const weather = (green - printed) / (greenEnergy(terms, plants, 1) - printed || 1);
  const madeBy = (source: EnergySource) =>
    greenEnergy(
      terms,
      plants.filter((plant) => plant.source === source),
      weather,
    );
  return { solar: madeBy('solar'), wind: madeBy('wind'), hydro: madeBy('hydro') };
}

function energyOf(log: readonly CarbonEvent[], seat: Seat, terms: Terms): SeatCount['energy'] {
  const energy = { coal: 0, gas: 0, nuclear: 0, solar: 0, wind: 0, hydro: 0, events: 0 };
  let plants: PlantCard[] = [];
  let burnt: Partial<Record<FuelledSource, number>> = {};
  for (const event of log) {
    if (!('seat' in event) || event.seat !== seat) continue;
    if (event.type === 'plant-built') plants.push(event.card);
    if (event.type === 'plant-returned') plants = plants.filter(({ id }) => id !== event.card.id);
    if (event.type === 'turn-started') burnt = {};
    if (event.type === 'plants-activated') {
      burnt[event.source] = (burnt[event.source] ?? 0) + event.energy;
    }
    if (event.type !== 'energy-counted') continue;
    const made = { ...burnt, ...splitGreen(terms, plants, event.green) };
    energy.events += event.energy;
    for (const source of ENERGY_SOURCES) {
      energy[source] += made[source] ?? 0;
      energy.events -= made[source] ?? 0;
    }
  }
  return energy;
}

function cardsUsedBy(log: readonly CarbonEvent[], seat: Seat): SeatCount['used'] {
  const used = new Map<string, number>();
  const add = (card: ActionCard, times = 1) =>
    used.set(kindOf(card), (used.get(kindOf(card)) ?? 0) + times);
  let running: FuelledSource | null = null;
  for (const event of log) {
    if (!('seat' in event) || event.seat !== seat) continue;
    if (event.type === 'plant-built' || event.type === 'event-played') add(event.card);
    if (event.type === 'plant-returned') add(event.card, -1);
    if (event.type === 'activation-started') running = event.source;
    // Any card can pay for coal, which is no use of what is printed on it.
    if (event.type === 'card-paid' && event.card.type === 'resource') {
      if (event.card.fuel === running) add(event.card);
    }
  }
  return Object.fromEntries(used);
}

export function countGame(result: Result, log: readonly CarbonEvent[], terms: Terms): CountedGame {
  const { scores, winners } = result;
  return {
    ...result,
    ...towerTally(log),
    seats: scores.map((_, seat) => ({
      won: winners.includes(seat) ? 1 / winners.length : 0,
      energy: energyOf(log, seat, terms),
      used: cardsUsedBy(log, seat),
    })),
  };
}
