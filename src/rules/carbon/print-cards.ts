import type {
  ActionCard,
  CityCard,
  EventCard,
  EventPicture,
  EnergySource,
  Fuel,
  PlantCard,
} from './cards';
import { effectsOf, type Amounts } from './effects';

/** One number for each copy of a card: the weather on its back. */
type Backs = readonly number[];

/** The `marked` copies are for four players only. */
function copies(name: string, backs: Backs, marked: Backs) {
  return [...backs, ...marked].map((weather, index) => ({
    id: `${name}-${index + 1}`,
    weather,
    fourPlayersOnly: index >= backs.length,
  }));
}

export function plants(source: EnergySource, backs: Backs, marked: Backs = []): PlantCard[] {
  return copies(`${source}-plant`, backs, marked).map((card) => ({
    ...card,
    type: 'plant',
    source,
  }));
}

export function resources(fuel: Fuel, backs: Backs, marked: Backs = []): ActionCard[] {
  return copies(`${fuel}-fuel`, backs, marked).map((card) => ({ ...card, type: 'resource', fuel }));
}

export function events(
  picture: EventPicture,
  amounts: Amounts,
  backs: Backs,
  marked: Backs = [],
): EventCard[] {
  const effects = effectsOf(amounts);
  return copies(picture, backs, marked).map((card) => ({
    ...card,
    type: 'event',
    picture,
    effects,
  }));
}

export function cities(faces: readonly Omit<CityCard, 'id'>[]): CityCard[] {
  return faces.map((face, index) => ({ id: `city-${index + 1}`, ...face }));
}
