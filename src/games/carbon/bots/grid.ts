import type { EnergySource, PlantCard } from '../../../rules/carbon/cards';

/** A player's plants, counted by source: four bits each, so a grid is its own key in a cache. */
export type Grid = number;

const BITS = 4;
const MOST = (1 << BITS) - 1;

function shift(source: EnergySource): number {
  switch (source) {
    case 'coal':
      return 0;
    case 'gas':
      return BITS;
    case 'nuclear':
      return 2 * BITS;
    case 'solar':
      return 3 * BITS;
    case 'wind':
      return 4 * BITS;
    case 'hydro':
      return 5 * BITS;
  }
}

export function plantsOn(grid: Grid, source: EnergySource): number {
  return (grid >> shift(source)) & MOST;
}

/** A count stops at 15, far beyond what a hand of cards can run. */
export function withPlant(grid: Grid, source: EnergySource): Grid {
  return plantsOn(grid, source) === MOST ? grid : grid + (1 << shift(source));
}

export function gridOf(plants: readonly PlantCard[]): Grid {
  return plants.reduce((grid, plant) => withPlant(grid, plant.source), 0);
}

/** Without its coal and gas plants, which need the tower. */
export function cleanPart(grid: Grid): Grid {
  return (grid >> shift('nuclear')) << shift('nuclear');
}
