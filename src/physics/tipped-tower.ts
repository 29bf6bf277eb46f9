// A stand-in for a fall of which only the reason is known.

import { Quaternion, Vec3 } from 'cannon-es';
import {
  highestPoint,
  lowestPoint,
  orientation,
  standingHeight,
  type BlockForm,
  type Pose,
} from './block';
import type { Collapse } from './motion';
import { centroid, distance, ORIGIN, type Point } from './plane';
import { centreOf } from './statics';
import { cosTurns, sinTurns } from './turns';

/** In widths: how far off the middle the new block lies, if it stayed on and if it did not. */
const OFF_MIDDLE = { landed: 0.3, missed: 0.8 };
/** No block's corner is further than this from its axis, so nothing turns into what is under it. */
const EDGE = 0.71;
const DEGREE = 1 / 360;

/** The way that the blocks above a point lean from it, as a unit vector. */
function leanFrom(foot: Point, blocks: readonly Pose[]): Point {
  const load = blocks.length > 0 ? centroid(blocks.map(centreOf)) : foot;
  const length = distance(foot, load);
  return length > 0
    ? { x: (load.x - foot.x) / length, z: (load.z - foot.z) / length }
    : { x: 1, z: 0 };
}

function turned(blocks: readonly Pose[], pivot: Vec3, way: Point, turns: number): Pose[] {
  const sin = sinTurns(turns / 2);
  const turn = new Quaternion(way.z * sin, 0, -way.x * sin, cosTurns(turns / 2));
  return blocks.map(([x, y, z, ...rotation]) => {
    const centre = turn.vmult(new Vec3(x, y, z).vsub(pivot)).vadd(pivot);
    return [...centre.toArray(), ...turn.mult(new Quaternion(...rotation)).toArray()];
  });
}

/** The tower, with any new block on it, tipped just past its balance at the joint that gave way. */
export function tippedTower(form: BlockForm, tower: readonly Pose[], why: Collapse): Pose[] {
  const { joint, height } = why;
  const middleOf = (block: Pose | undefined) => (block ? centreOf(block) : ORIGIN);
  const foot = middleOf(tower[Math.max(0, joint - 1)]);
  const way = leanFrom(foot, tower.slice(joint));

  const top = middleOf(tower.at(-1));
  const off = joint === tower.length ? OFF_MIDDLE.missed : OFF_MIDDLE.landed;
  const level = highestPoint(form, tower) + standingHeight(form, 'flat') / 2;
  const added: Pose = [top.x + off * way.x, level, top.z + off * way.z, ...orientation('flat', 0)];
  const loose = [...tower, added].slice(joint, height);

  const floor = lowestPoint(form, loose[0]!);
  const pivot = new Vec3(foot.x + EDGE * way.x, floor, foot.z + EDGE * way.z);
  const isPast = (blocks: readonly Pose[]) => {
    const load = centroid(blocks.map(centreOf));
    return (load.x - pivot.x) * way.x + (load.z - pivot.z) * way.z > 0;
  };
  let turns = 0;
  while (turns < 0.25 && !isPast(turned(loose, pivot, way, turns))) turns += DEGREE;
  return [...tower.slice(0, joint), ...turned(loose, pivot, way, turns)];
}
