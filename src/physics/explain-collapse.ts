import { toLocal, toWorld, type Pose, type Vector } from './block';
import { GENTLE_DROP, letGo, releasePose, type LooseBlock } from './let-go';
import type { Collapse } from './motion';
import { weakestJoint } from './statics';
import type { Materials } from './tower-world';

/** A joint has given way once it has moved this share of what the worst one has. */
const GAVE_WAY = 0.3;
/** Less movement than this at a joint, in widths, is no giving way. */
const HELD = 0.05;

const LANDMARKS: readonly Vector[] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

/** How far a block has moved against the one under it, or against the table. */
function slippage(before: readonly Pose[], after: readonly Pose[], block: number): number {
  const seenFromBelow = (poses: readonly Pose[], landmark: Vector) => {
    const point = toWorld(poses[block]!, landmark);
    return block > 0 ? toLocal(poses[block - 1]!, point) : point;
  };
  return Math.max(
    ...LANDMARKS.flatMap((landmark) => {
      const was = seenFromBelow(before, landmark);
      return seenFromBelow(after, landmark).map((value, axis) => Math.abs(value - was[axis]!));
    }),
  );
}

/** The lowest joint of `before` that has given way by `after`, or `null` if all have held. */
export function brokenJoint(before: readonly Pose[], after: readonly Pose[]): number | null {
  const moved = before.map((_, block) => slippage(before, after, block));
  const threshold = Math.max(HELD, GAVE_WAY * Math.max(...moved));
  const joint = moved.findIndex((distance) => distance >= threshold);
  return joint < 0 ? null : joint;
}

/** Where a block came down, and how it was turned. */
export type Landing = Omit<LooseBlock, 'drop' | 'vx'>;

/**
 * Says why a placement on `tower` ended in `fallen`, by asking what the same block would have done
 * if it had been laid there gently. The verdict is already in: this only puts a name to it.
 */
export function explainCollapse(
  materials: Materials,
  tower: readonly Pose[],
  landing: Landing,
  fallen: readonly Pose[],
): Collapse {
  const height = tower.length + 1;
  const missed = { cause: 'missed', joint: tower.length, height } as const;
  const broken = brokenJoint(tower, fallen);
  if (broken === null) return missed;

  const gently = { ...landing, drop: GENTLE_DROP, vx: 0 };
  const weakest = weakestJoint(materials, [...tower, releasePose(materials, tower, gently)])!;
  if (weakest.margin < 0) {
    return weakest.block === tower.length
      ? missed
      : { cause: 'overbalanced', joint: weakest.block, height };
  }
  // Statics knows nothing of a soft table, so there it takes a second simulation to tell.
  const doomed =
    materials.tableSoftness > 0 && letGo(materials, tower, gently).settling.outcome === 'collapsed';
  return { cause: doomed ? 'leaned' : 'knocked', joint: broken, height };
}
