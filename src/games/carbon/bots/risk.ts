import { chanceToStand, type TowerRisk } from '../../../risk/runs';
import type { CarbonView } from '../../../rules/carbon/view';
import { memoised } from './memoised';

/** The chance that a tower takes so many more blocks. */
export type Standing = (blocks: number) => number;

/** The tower at the end of a turn, as the next player finds it. */
export interface TowerLeft {
  readonly fell: boolean;
  readonly standing: Standing;
}

/** A tower is met at any point of its life: at any height from its start up to about this. */
const TALLEST_USUAL = 9;

/** After so many blocks of this turn. */
export function towerAfter({ next }: TowerRisk, stacked: number): TowerLeft {
  return { fell: false, standing: memoised((blocks) => chanceToStand(next, blocks, stacked)) };
}

/** A new tower is taken to be no harder for the next player than for this seat. */
export function newTower({ fresh }: TowerRisk): TowerLeft {
  return { fell: true, standing: memoised((blocks) => chanceToStand(fresh, blocks)) };
}

/** For a tower of which nothing is known yet. */
export function usualStanding({ startingHeight }: CarbonView, { fresh }: TowerRisk): Standing {
  const ages = Math.max(0, TALLEST_USUAL - startingHeight) + 1;
  return memoised((blocks: number) => {
    let sum = 0;
    for (let age = 0; age < ages; age++) sum += chanceToStand(fresh, blocks, age);
    return sum / ages;
  });
}
