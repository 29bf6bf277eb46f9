// A tower as a rigid column on a springy table: statics that are quick enough to try out thousands
// of blocks. Along each axis, the table's spring holds the column at the tilt where
//
//     stiffness x tilt = weight x (offset + tilt x height)
//
// for the offset and the height of its centre of mass. It buckles when weight x height = stiffness.

import { orientation, standingHeight, type Pose } from '../physics/block';
import { centroid, type Point } from '../physics/plane';
import { footprint } from '../physics/statics';
import { SOFTEST_TABLE_STIFFNESS, type Materials } from '../physics/tower-world';
import { BLOCKS_IN_BOX, GRAVITY } from '../physics/units';
import { depthIn, faceOf, stanceOf, type Stance } from './stance';

/** How far a block's top face is out from its centre, for each width of height. */
function tiltOf(materials: Materials, pose: Pose): Point {
  const top = centroid(footprint(materials, pose, 'top'));
  const rise = standingHeight(materials, faceOf(pose)) / 2;
  return { x: (top.x - pose[0]) / rise, z: (top.z - pose[2]) / rise };
}

/** A stand-in for the endless tilt of a column that buckles, as a share of its stiffness. */
const LEAST_STIFFNESS_LEFT = 0.02;

export class Column {
  height = 0;
  /** Each block's centre as it would be if the table did not give, from the table up. */
  readonly x = new Float64Array(BLOCKS_IN_BOX);
  readonly y = new Float64Array(BLOCKS_IN_BOX);
  readonly z = new Float64Array(BLOCKS_IN_BOX);
  readonly stances: Stance[] = [];
  /** How far it leans out, for each width of height. */
  tiltX = 0;
  tiltZ = 0;
  /** The share of the table's stiffness that the weight takes up. At 1 the column buckles. */
  buckling = 0;
  /** The second moments of the first block's corners, which stand on the table's springs. */
  private spreadX = 0;
  private spreadZ = 0;
  private readonly floors = new Float64Array(BLOCKS_IN_BOX + 1);
  private readonly materials: Materials;

  constructor(materials: Materials, tower: readonly Pose[]) {
    this.materials = materials;
    if (!tower[0]) return;
    const tilt = tiltOf(materials, tower[0]);
    for (const pose of tower) {
      const [x, y, z] = pose;
      this.place(x - tilt.x * y, z - tilt.z * y, stanceOf(materials, pose));
    }
    this.settle();
    [this.tiltX, this.tiltZ] = [tilt.x, tilt.z];
  }

  /** The blocks as they lean. Their turn about the vertical is left out. */
  get poses(): Pose[] {
    const length = Math.sqrt(4 + this.tiltX * this.tiltX + this.tiltZ * this.tiltZ);
    const [aboutX, aboutZ, rest] = [this.tiltZ / length, -this.tiltX / length, 2 / length];
    return this.stances.slice(0, this.height).map(({ face }, block) => {
      const y = this.y[block]!;
      const { x, z } = this.over(block, y);
      // The product of two quaternions, of which the face's only turns about x.
      const [sin, , , cos] = orientation(face, 0);
      const turn = [
        rest * sin + aboutX * cos,
        aboutZ * sin,
        aboutZ * cos,
        rest * cos - aboutX * sin,
      ];
      // JSON has no negative zero.
      return [x, y, z, ...turn].map((value) => value || 0) as unknown as Pose;
    });
  }

  /** The height of the underside of a block, or with no number that of the top. */
  floor(block = this.height): number {
    return this.floors[block]!;
  }

  /** Where a point on a block's centre line is over the table, at the height `y`. */
  over(block: number, y: number): Point {
    return { x: this.x[block]! + this.tiltX * y, z: this.z[block]! + this.tiltZ * y };
  }

  /** How far inside both faces of a joint a load's centre is. */
  marginAt(joint: number, atX: number, atZ: number): number {
    const { x, z, stances } = this;
    const above = depthIn(stances[joint]!, atX - x[joint]!, atZ - z[joint]!);
    if (joint === 0) return above;
    return Math.min(above, depthIn(stances[joint - 1]!, atX - x[joint - 1]!, atZ - z[joint - 1]!));
  }

  /**
   * The load on the first block's lightest corner, as a share of an even one, with the column's
   * centre here. Below 0 the corner lifts, and the table is then far softer.
   */
  lightestCorner(atX: number, atZ: number): number {
    const { corners } = this.stances[0]!;
    const alongX = (atX - this.x[0]!) / this.spreadX;
    const alongZ = (atZ - this.z[0]!) / this.spreadZ;
    let least = 0;
    for (const corner of corners) least = Math.min(least, corner.x * alongX + corner.z * alongZ);
    return 1 + corners.length * least;
  }

  /** Puts a block on top at this point over the table, and lets the table give. */
  add(x: number, z: number, stance: Stance): void {
    const top = this.floor();
    this.place(x - this.tiltX * top, z - this.tiltZ * top, stance);
    this.settle();
  }

  /** Takes off all but the lowest blocks. */
  cutTo(height: number): void {
    this.height = height;
    this.settle();
  }

  copy(other: Column): void {
    this.x.set(other.x);
    this.y.set(other.y);
    this.z.set(other.z);
    this.floors.set(other.floors);
    this.height = other.height;
    for (let block = 0; block < other.height; block++) this.stances[block] = other.stances[block]!;
    this.tiltX = other.tiltX;
    this.tiltZ = other.tiltZ;
    this.buckling = other.buckling;
    this.spreadX = other.spreadX;
    this.spreadZ = other.spreadZ;
  }

  private place(x: number, z: number, stance: Stance): void {
    const block = this.height++;
    this.x[block] = x;
    this.y[block] = this.floor(block) + stance.height / 2;
    this.z[block] = z;
    this.floors[block + 1] = this.floor(block) + stance.height;
    this.stances[block] = stance;
    if (block > 0) return;
    this.spreadX = stance.corners.reduce((sum, corner) => sum + corner.x * corner.x, 0);
    this.spreadZ = stance.corners.reduce((sum, corner) => sum + corner.z * corner.z, 0);
  }

  private settle(): void {
    let sumX = 0;
    let sumY = 0;
    let sumZ = 0;
    for (let block = 0; block < this.height; block++) {
      sumX += this.x[block]! - this.x[0]!;
      sumY += this.y[block]!;
      sumZ += this.z[block]! - this.z[0]!;
    }
    const give = (GRAVITY * this.materials.tableSoftness) / SOFTEST_TABLE_STIFFNESS;
    const giveX = give / this.spreadX;
    const giveZ = give / this.spreadZ;
    this.tiltX = (giveX * sumX) / Math.max(LEAST_STIFFNESS_LEFT, 1 - giveX * sumY);
    this.tiltZ = (giveZ * sumZ) / Math.max(LEAST_STIFFNESS_LEFT, 1 - giveZ * sumY);
    this.buckling = Math.max(giveX, giveZ) * sumY;
  }
}
