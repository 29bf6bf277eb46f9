import { highestPoint, type BlockForm, type Pose } from '../physics/block';
import { between, type Point } from '../physics/plane';
import { footprint, joints, type Joint } from '../physics/statics';

export type Strain = 'safe' | 'tight' | 'critical';

/** A joint as the X-ray shows it. */
export interface JointView extends Joint {
  readonly y: number;
  /** Where both faces touch, seen from above. Empty if they miss each other. */
  readonly support: readonly Point[];
  readonly strain: Strain;
}

/** Margins, in widths. An upright block of the usual thickness has 0.29 at best. */
export const TIGHT = 0.16;
const CRITICAL = 0.06;

export function strainAt(margin: number): Strain {
  if (margin < CRITICAL) return 'critical';
  return margin < TIGHT ? 'tight' : 'safe';
}

/** The part of a convex polygon that is on the inner side of one edge of another. */
function clip(polygon: readonly Point[], from: Point, to: Point): Point[] {
  const side = ({ x, z }: Point) => (to.x - from.x) * (z - from.z) - (to.z - from.z) * (x - from.x);
  return polygon.flatMap((corner, i) => {
    const next = polygon[(i + 1) % polygon.length]!;
    const [here, there] = [side(corner), side(next)];
    const kept = here >= 0 ? [corner] : [];
    return here * there < 0 ? [...kept, between(corner, next, here / (here - there))] : kept;
  });
}

function overlap(one: readonly Point[], other: readonly Point[]): readonly Point[] {
  return other.reduce((rest, from, i) => clip(rest, from, other[(i + 1) % other.length]!), one);
}

/** A block that is still in the hand counts as if it were put straight down. */
export function jointViews(form: BlockForm, poses: readonly Pose[]): JointView[] {
  return joints(form, poses).map((joint) => {
    const { block, margin } = joint;
    const underside = footprint(form, poses[block]!, 'bottom');
    const below = poses[block - 1];
    return {
      ...joint,
      y: below ? highestPoint(form, [below]) : 0,
      support: below ? overlap(underside, footprint(form, below, 'top')) : underside,
      strain: strainAt(margin),
    };
  });
}
