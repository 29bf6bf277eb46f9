import type { Pose } from '../physics/block';
import type { Collapse } from '../physics/motion';
import { centroid, ORIGIN, type Point } from '../physics/plane';
import { centreOf } from '../physics/statics';

/** A collapse, as the camera needs to know it. */
export interface Fall {
  readonly why: Collapse;
  /** The blocks at the verdict, when they have only begun to go. */
  readonly tipping: readonly Pose[];
  /** The middle of what they fall from. */
  readonly foot: Point;
  /** The camera's bearing at which they fall straight to the right. */
  readonly bearing: number;
}

export function fallOf(why: Collapse, tipping: readonly Pose[], tower: readonly Pose[]): Fall {
  const support = tower[Math.max(0, why.joint - 1)];
  const foot = support ? centreOf(support) : ORIGIN;
  const load = centroid(tipping.slice(why.joint).map(centreOf));
  return { why, tipping, foot, bearing: Math.atan2(foot.z - load.z, load.x - foot.x) };
}
