import { countPlants, FUELLED_SOURCES, type PlantCard } from './cards';
import type { Terms } from './terms';
import type { Turn } from './turn';
import type { CarbonView } from './view';

interface Energy {
  readonly activated: number;
  readonly green: number;
  readonly purchased: number;
  readonly total: number;
}

export function greenEnergy(
  { green }: Terms,
  plants: readonly PlantCard[],
  weather: number,
): number {
  return (
    countPlants(plants, 'solar') * (green.solar + weather) +
    countPlants(plants, 'wind') * (green.wind + weather) +
    countPlants(plants, 'hydro') * green.hydro
  );
}

export function turnEnergy(terms: Terms, turn: Turn, green: number): Energy {
  let activated = turn.gasBonus?.made ?? 0;
  for (const source of FUELLED_SOURCES) {
    activated += turn.activated[source] * terms.plants[source].energy;
  }
  const { purchased } = turn;
  return { activated, green, purchased, total: activated + green + purchased };
}

/** What the active seat would have if its turn ended now, at the present weather. */
export function energySoFar({ terms, turn, players, weather, phase }: CarbonView): Energy {
  const collapsed = phase.step === 'discarding' && phase.next === 'end-turn';
  if (collapsed || phase.step === 'over') return { activated: 0, green: 0, purchased: 0, total: 0 };
  return turnEnergy(terms, turn, greenEnergy(terms, players[turn.seat]!.plants, weather));
}
