import type { Pose } from '../physics/block';
import { centroid, ORIGIN, type Point } from '../physics/plane';
import type { TowerSettings } from '../physics/preset';
import { centreOf, weakestJoint, type Joint } from '../physics/statics';
import { Column } from './column';
import { nastySpot, steadySpot } from './spots';

/** What a careful eye makes of a tower. Points are over the table. */
export interface TowerReading {
  /** From the middle of the first block to the centre of mass of them all. */
  readonly lean: Point;
  readonly weakest: Joint | null;
  /** Where the next block would steady it most, and where it would leave it nasty. */
  readonly steady: Point;
  readonly nasty: Point;
}

export function readTower(settings: TowerSettings, tower: readonly Pose[]): TowerReading {
  const column = new Column(settings, tower);
  const [base, centre] = tower[0]
    ? [centreOf(tower[0]), centroid(tower.map(centreOf))]
    : [ORIGIN, ORIGIN];
  return {
    lean: { x: centre.x - base.x, z: centre.z - base.z },
    weakest: weakestJoint(settings, tower),
    steady: steadySpot(column),
    nasty: nastySpot(column),
  };
}
