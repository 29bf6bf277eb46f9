// A run is the risk of each of the blocks that are still to come, as `blockRisks` gives it.

/** Enough for the dirtiest turn, and the start of the next player's. */
export const RUN_LENGTH = 16;

/** What one seat needs to know of the tower to plan a turn. */
export interface TowerRisk {
  /** If this seat stacks them all on the tower as it stands, and if the next player does. */
  readonly own: readonly number[];
  readonly next: readonly number[];
  /** If this seat stacks them on a new tower. */
  readonly fresh: readonly number[];
}

export const NO_TOWER: TowerRisk = { own: [], next: [], fresh: [] };

/** The chance that so many more blocks stand, once those `before` them have. */
export function chanceToStand(run: readonly number[], blocks: number, before = 0): number {
  let chance = 1;
  for (let block = before; block < before + blocks; block++) {
    chance *= 1 - (run[Math.min(block, run.length - 1)] ?? 0);
  }
  return chance;
}
