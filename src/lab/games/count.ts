// What happened in one tower game, counted from its log.

import type { Match } from '../../match/engine/match-state';
import {
  ENERGY_SOURCES,
  isFuel,
  type ActionCard,
  type CardId,
  type Deck,
  type EnergySource,
  type FuelledSource,
  type PlantCard,
} from '../../rules/carbon/cards';
import { greenEnergy } from '../../rules/carbon/energy';
import type { CarbonEvent } from '../../rules/carbon/log';
import type { Terms } from '../../rules/carbon/terms';
import { towerTally } from '../../rules/carbon/tower-tally';
import type { CarbonTypes } from '../../rules/carbon/types';
import type { Result } from '../../rules/core/contract';
import { sum } from '../statistics';

/** `events` is the energy that no plant of the player's own made. */
export const ENERGY_ORIGINS = [...ENERGY_SOURCES, 'events'] as const;
export type EnergyOrigin = (typeof ENERGY_ORIGINS)[number];

export interface SeatCount {
  /** A shared victory is split among its winners. */
  readonly won: number;
  /** What it had at the ends of its turns. A turn that ends in a collapse makes none. */
  readonly energy: Readonly<Record<EnergyOrigin, number>>;
  /** By `kindsOf`: the plants that it built, the fuel that it burnt, and the events that it played. */
  readonly used: Readonly<Record<string, number>>;
}

export interface CountedGame extends Result, ReturnType<typeof towerTally> {
  readonly seats: readonly SeatCount[];
}

type Kinds = ReadonlyMap<CardId, string>;

/**
 * A key for each card of a deck. Copies share one, and so does the same card in another deck, even
 * with other figures. Cards of one deck that differ in anything but their backs never do.
 */
export function kindsOf({ actions }: Deck): Kinds {
  const faces = new Map<string, string[]>();
  return new Map(
    actions.map(({ id, weather: _back, fourPlayersOnly: _mark, ...card }) => {
      const listedAs = id.replace(/-\d+$/, '');
      // An event with a name of its own only borrows that picture.
      const stem = card.type === 'event' && card.name ? `${listedAs} “${card.name}”` : listedAs;
      const face = JSON.stringify(card);
      const known = faces.get(stem) ?? [];
      if (!known.includes(face)) faces.set(stem, [...known, face]);
      const version = faces.get(stem)!.indexOf(face);
      return [id, version === 0 ? stem : `${stem} ${version + 1}`];
    }),
  );
}

/** The log gives green energy as one figure, from which the weather of that turn follows. */
function splitGreen(terms: Terms, plants: readonly PlantCard[], green: number) {
  const [calm, fair] = [greenEnergy(terms, plants, 0), greenEnergy(terms, plants, 1)];
  const weather = fair > calm ? (green - calm) / (fair - calm) : 0;
  const from = (source: EnergySource) =>
    greenEnergy(
      terms,
      plants.filter((plant) => plant.source === source),
      weather,
    );
  return { solar: from('solar'), wind: from('wind'), hydro: from('hydro') };
}

/** `log` has this seat's entries alone. */
function energyOf(
  terms: Terms,
  log: readonly CarbonEvent[],
  lastPlants: readonly PlantCard[],
): SeatCount['energy'] {
  const energy = { coal: 0, gas: 0, nuclear: 0, solar: 0, wind: 0, hydro: 0, events: 0 };
  const built = new Set(
    log.flatMap((event) => (event.type === 'plant-built' ? event.card.id : [])),
  );
  // Any other was there from the start.
  let plants = lastPlants.filter(({ id }) => !built.has(id));
  let burnt: Partial<Record<FuelledSource, number>> = {};
  for (const event of log) {
    if (event.type === 'plant-built') plants.push(event.card);
    if (event.type === 'plant-returned') plants = plants.filter(({ id }) => id !== event.card.id);
    if (event.type === 'turn-started') burnt = {};
    if (event.type === 'plants-activated') {
      burnt[event.source] = (burnt[event.source] ?? 0) + event.energy;
    }
    if (event.type !== 'energy-counted') continue;
    const made = { ...burnt, ...splitGreen(terms, plants, event.green) };
    for (const source of ENERGY_SOURCES) energy[source] += made[source] ?? 0;
    energy.events += event.energy - sum(Object.values(made));
  }
  return energy;
}

/** `log` has this seat's entries alone. */
function cardsUsed(log: readonly CarbonEvent[], kinds: Kinds): SeatCount['used'] {
  const used: Record<string, number> = {};
  function add({ id }: ActionCard, times = 1) {
    const kind = kinds.get(id)!;
    used[kind] = (used[kind] ?? 0) + times;
  }
  let running: FuelledSource | null = null;
  let hasPlayed = false;
  for (const event of log) {
    hasPlayed ||= event.type === 'turn-started';
    // The plants of a quick game or a head start are logged as built, but were nobody's choice.
    if (!hasPlayed) continue;
    if (event.type === 'plant-built' || event.type === 'event-played') add(event.card);
    if (event.type === 'plant-returned') add(event.card, -1);
    if (event.type === 'activation-started') running = event.source;
    // Any card can pay for coal, which is no use of what is printed on it.
    if (event.type === 'card-paid' && running && isFuel(event.card, running)) add(event.card);
  }
  return used;
}

/** The match must be a finished game of Power Failure or Power On!. */
export function countGame(finished: Match): CountedGame {
  const match = finished as Match<CarbonTypes>;
  const { result, options } = match.store.getState();
  const { winners } = result!;
  const log = match.log(null);
  const kinds = kindsOf(options.deck);
  const { terms, players } = match.view(null);
  const seats = players.map(({ plants }, seat) => {
    const own = log.filter((event) => 'seat' in event && event.seat === seat);
    return {
      won: winners.includes(seat) ? 1 / winners.length : 0,
      energy: energyOf(terms, own, plants),
      used: cardsUsed(own, kinds),
    };
  });
  return { ...result!, ...towerTally(log), seats };
}
