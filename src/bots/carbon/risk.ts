import { chanceToStand, type TowerRisk } from '../../risk/runs';
import type { CarbonView } from '../../rules/carbon/view';
import { memoised } from './memoised';

/** The chance that a tower takes so many more blocks. */
export type Standing = (blocks: number) => number;

/** The tower at the end of a turn: the blocks that the turn has added, or that it fell. */
export type TowerLeft = number | 'fallen';

/** A tower is met at any point of its life: at any height from its start up to about this. */
const TALLEST_USUAL = 9;

/** For the next player. A new tower is taken to be no harder for them than for this seat. */
export function standingFor({ next, fresh }: TowerRisk, left: TowerLeft): Standing {
  return left === 'fallen'
    ? (blocks) => chanceToStand(fresh, blocks)
    : (blocks) => chanceToStand(next, blocks, left);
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
