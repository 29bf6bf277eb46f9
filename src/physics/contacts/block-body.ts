import { Body, Mat3, Vec3 } from 'cannon-es';
import type { Pose } from '../block';
import type { Prism, PrismFace } from './prism';

const local = new Vec3();

/** A block of mass 1 as a cannon-es body, with the geometry that contacts need. */
export class BlockBody extends Body {
  readonly prism: Prism;
  /** The prism's spokes in the world, as of the last `turnSpokes`. */
  readonly spokes: readonly Vec3[];
  /** As of the last `refresh`: the centre's speed, and the most that turning adds at any point. */
  speed = 0;
  spinSpeed = 0;
  private readonly rotation = new Mat3();

  /** `index` counts from the table up. */
  constructor(prism: Prism, index: number, [x, y, z, qx, qy, qz, qw]: Pose) {
    super({ mass: 1, shape: prism.shape });
    this.index = index;
    this.prism = prism;
    this.spokes = prism.spokes.map(() => new Vec3());
    this.position.set(x, y, z);
    this.quaternion.set(qx, qy, qz, qw);
    this.inertia.copy(prism.inertia);
    this.invInertia.set(1 / prism.inertia.x, 1 / prism.inertia.y, 1 / prism.inertia.z);
    this.refresh();
  }

  get pose(): Pose {
    const { position: p, quaternion: q } = this;
    return [p.x, p.y, p.z, q.x, q.y, q.z, q.w];
  }

  /** No point of the block moves faster than this. */
  get topSpeed(): number {
    return this.velocity.length() + this.angularVelocity.length() * this.prism.radius;
  }

  /** Only a torque needs this tensor, so it is worked out when one comes, and not in every step. */
  override updateInertiaWorld(): void {}

  override applyTorque(torque: Vec3): void {
    super.updateInertiaWorld(true);
    super.applyTorque(torque);
  }

  /** Ends a step: the forces take effect, and the block moves. */
  move(dt: number): void {
    this.integrate(dt, true, false);
    this.force.setZero();
    this.torque.setZero();
  }

  /** Begins a step: brings the speeds and the geometry up to date. */
  refresh(): void {
    this.speed = this.velocity.length();
    this.spinSpeed = this.angularVelocity.length() * this.prism.radius;
    this.rotation.setRotationFromQuaternion(this.quaternion);
  }

  turnSpokes(): void {
    this.prism.spokes.forEach((spoke, i) => this.turn(spoke, this.spokes[i]!));
  }

  /** A direction of the block's own frame, in the world. */
  turn(direction: Vec3, result: Vec3): Vec3 {
    return this.rotation.vmult(direction, result);
  }

  /** A direction of the world, in the block's own frame. */
  turnBack({ x, y, z }: Vec3, result: Vec3): Vec3 {
    const r = this.rotation.elements;
    return result.set(
      r[0]! * x + r[3]! * y + r[6]! * z,
      r[1]! * x + r[4]! * y + r[7]! * z,
      r[2]! * x + r[5]! * y + r[8]! * z,
    );
  }

  /** How far the block reaches from its centre along a unit vector. */
  extent(direction: Vec3): number {
    this.turnBack(direction, local);
    let reach = 0;
    for (const spoke of this.prism.spokes) reach += Math.abs(spoke.dot(local));
    return reach;
  }

  /** Whether some face's normal makes at least this cosine with a unit vector. */
  hasFaceAlong(direction: Vec3, cosine: number): boolean {
    this.turnBack(direction, local);
    return this.prism.axes.some(({ normal }) => Math.abs(normal.dot(local)) >= cosine);
  }

  /** The face that looks most nearly along `sign * direction`. */
  faceTowards(direction: Vec3, sign: 1 | -1): PrismFace {
    this.turnBack(direction, local);
    let best = this.prism.faces[0]!;
    let bestFacing = -Infinity;
    for (const face of this.prism.faces) {
      const facing = sign * face.normal.dot(local);
      if (facing > bestFacing) {
        best = face;
        bestFacing = facing;
      }
    }
    return best;
  }
}
