// Which parts of a map make a game.

import { HOUSE_PRICES } from './build';
import { citiesInPlay, isContiguous, type GridMap, type Land, type RegionId } from './map';
import { subsetsOf } from './subsets';
import { SEAT_COUNTS, tableSize } from './table-size';

/** With fewer, the game might never end: every plot could be taken, and no network be big enough. */
export function fewestCities(seats: number): number {
  const { endsAt } = tableSize(seats);
  const mostHousesBeforeEnd = seats * (endsAt - 1);
  return Math.max(endsAt, Math.floor(mostHousesBeforeEnd / HOUSE_PRICES.length) + 1);
}

type LandFault = 'too-few-regions' | 'too-many-regions' | 'too-few-cities' | 'apart';

/** Why so many players cannot play in these regions, or `null` if they can. */
export function faultOfLand(land: Land, seats: number): LandFault | null {
  const wanted = tableSize(seats).regions;
  if (land.regions.length < wanted) return 'too-few-regions';
  if (land.regions.length > wanted) return 'too-many-regions';
  if (citiesInPlay(land).length < fewestCities(seats)) return 'too-few-cities';
  return isContiguous(land) ? null : 'apart';
}

const suits = (map: GridMap, seats: number) => (regions: RegionId[]) =>
  faultOfLand({ map, regions }, seats) === null;

/** Every set of regions that so many players can play in. */
export function regionChoices(map: GridMap, seats: number): RegionId[][] {
  return subsetsOf([...map.regions.keys()]).filter(suits(map, seats));
}

/** The numbers of players that some set of its regions suits. */
export function seatCountsFor(map: GridMap): number[] {
  const sets = subsetsOf([...map.regions.keys()]);
  return SEAT_COUNTS.filter((seats) => sets.some(suits(map, seats)));
}
