import { Vec3 } from 'cannon-es';
import type { Manifold } from '../contacts/manifold';
import { Friction } from './friction';
import { LinearLaw } from './linear-law';
import { Pressure, type Springiness } from './pressure';
import type { Skyline } from './skyline';

/** Stands for the table where a body's place among the unknowns is expected. */
export const TABLE = -1;

const arm = new Vec3();
const moment = new Vec3();
const pressureLaw = new LinearLaw();
const frictionLaw = new LinearLaw();
/** The laws' stiffness times the Jacobian, laid out like the Jacobian. */
const stiffened = new Float64Array(72);
const impulses = new Float64Array(6);

/**
 * A manifold as the solver sees it: six relative speeds `w = J v`, and two laws of three each.
 * Pressure takes the opening speed and the two tilts; friction the two slides and the twist.
 */
export class Contact {
  manifold!: Manifold;
  readonly pressure = new Pressure();
  readonly friction = new Friction();
  /** `w` at the present velocities, and at those that the last linear solve gave. */
  readonly speeds = new Float64Array(6);
  readonly trial = new Float64Array(6);

  /** Column by column: six entries for each of the two bodies' six velocities. */
  private readonly jacobian = new Float64Array(72);
  /** Each column's unknown, in rising order. The table has none, so its contacts have 6 columns. */
  private readonly unknowns = new Int32Array(12);
  private columns = 0;
  /** The part of the two slides that comes from a moving table. */
  private driftX = 0;
  private driftY = 0;
  /** The opening speed and the two tilts as the step began. */
  private readonly approach = new Float64Array(3);

  /** `from` and `to` are the first unknowns of the manifold's two bodies. */
  begin(manifold: Manifold, from: number, to: number, springiness: Springiness, dt: number): void {
    this.manifold = manifold;
    this.pressure.begin(manifold, springiness, dt);
    this.columns = 0;
    this.driftX = this.driftY = 0;
    if (manifold.from && from < to) this.addBody(from, manifold.from.position, -1);
    this.addBody(to, manifold.to.position, 1);
    if (manifold.from && from > to) this.addBody(from, manifold.from.position, -1);
  }

  rideOn(tableVelocity: Vec3): void {
    this.driftX = -tableVelocity.dot(this.manifold.tangent);
    this.driftY = -tableVelocity.dot(this.manifold.bitangent);
  }

  /** Takes up the velocities with which the step begins. */
  start(velocities: Float64Array): void {
    this.measure(velocities, this.speeds);
    for (let row = 0; row < 3; row++) this.approach[row] = this.speeds[row]!;
  }

  /** Tells the manifold what the step came to. */
  finish(): void {
    const { manifold, approach } = this;
    const { load, centreX, centreY } = this.pressure;
    manifold.impulse = load;
    manifold.closingSpeed = -(approach[0]! + approach[1]! * centreX + approach[2]! * centreY);
  }

  /** `result = J v`. */
  measure(velocities: Float64Array, result: Float64Array): void {
    const { jacobian, unknowns, columns } = this;
    let w0 = 0;
    let w1 = 0;
    let w2 = 0;
    let w3 = this.driftX;
    let w4 = this.driftY;
    let w5 = 0;
    for (let column = 0, at = 0; column < columns; column++, at += 6) {
      const velocity = velocities[unknowns[column]!]!;
      w0 += jacobian[at]! * velocity;
      w1 += jacobian[at + 1]! * velocity;
      w2 += jacobian[at + 2]! * velocity;
      w3 += jacobian[at + 3]! * velocity;
      w4 += jacobian[at + 4]! * velocity;
      w5 += jacobian[at + 5]! * velocity;
    }
    result[0] = w0;
    result[1] = w1;
    result[2] = w2;
    result[3] = w3;
    result[4] = w4;
    result[5] = w5;
  }

  /** Adds the linearised laws to the equations of motion: `J^T K J` and `J^T p`. */
  assemble(matrix: Skyline, momentum: Float64Array): void {
    const { jacobian, unknowns, columns } = this;
    this.pressure.linearise(pressureLaw);
    this.friction.linearise(frictionLaw);
    frictionLaw.shift(this.driftX, this.driftY);
    this.applyLaw(pressureLaw, 0);
    this.applyLaw(frictionLaw, 3);

    const { values, rowAt } = matrix;
    const p = impulses;
    const kj = stiffened;
    for (let i = 0; i < columns; i++) {
      const row = rowAt[unknowns[i]!]!;
      const j0 = jacobian[6 * i]!;
      const j1 = jacobian[6 * i + 1]!;
      const j2 = jacobian[6 * i + 2]!;
      const j3 = jacobian[6 * i + 3]!;
      const j4 = jacobian[6 * i + 4]!;
      const j5 = jacobian[6 * i + 5]!;
      momentum[unknowns[i]!]! +=
        j0 * p[0]! + j1 * p[1]! + j2 * p[2]! + j3 * p[3]! + j4 * p[4]! + j5 * p[5]!;
      for (let column = 0, at = 0; column <= i; column++, at += 6) {
        const pressing = j0 * kj[at]! + j1 * kj[at + 1]! + j2 * kj[at + 2]!;
        const rubbing = j3 * kj[at + 3]! + j4 * kj[at + 4]! + j5 * kj[at + 5]!;
        values[row + unknowns[column]!]! += pressing + rubbing;
      }
    }
  }

  /** Fills three rows of `stiffened` and `impulses`, from `first` on. */
  private applyLaw(law: LinearLaw, first: number): void {
    const { p0, p1, p2, k00, k01, k02, k11, k12, k22 } = law;
    const { jacobian, columns } = this;
    impulses[first] = p0;
    impulses[first + 1] = p1;
    impulses[first + 2] = p2;
    for (let at = first; at < 6 * columns; at += 6) {
      const j0 = jacobian[at]!;
      const j1 = jacobian[at + 1]!;
      const j2 = jacobian[at + 2]!;
      stiffened[at] = k00 * j0 + k01 * j1 + k02 * j2;
      stiffened[at + 1] = k01 * j0 + k11 * j1 + k12 * j2;
      stiffened[at + 2] = k02 * j0 + k12 * j1 + k22 * j2;
    }
  }

  private addBody(firstUnknown: number, position: Vec3, sign: 1 | -1): void {
    const { origin, normal, tangent, bitangent } = this.manifold;
    origin.vsub(position, arm);
    this.setRow(0, sign, normal, arm.cross(normal, moment));
    this.setRow(1, -sign, Vec3.ZERO, bitangent);
    this.setRow(2, sign, Vec3.ZERO, tangent);
    this.setRow(3, sign, tangent, arm.cross(tangent, moment));
    this.setRow(4, sign, bitangent, arm.cross(bitangent, moment));
    this.setRow(5, sign, Vec3.ZERO, normal);
    for (let i = 0; i < 6; i++) this.unknowns[this.columns++] = firstUnknown + i;
  }

  private setRow(row: number, sign: number, linear: Vec3, angular: Vec3): void {
    const { jacobian } = this;
    const at = 6 * this.columns + row;
    jacobian[at] = sign * linear.x;
    jacobian[at + 6] = sign * linear.y;
    jacobian[at + 12] = sign * linear.z;
    jacobian[at + 18] = sign * angular.x;
    jacobian[at + 24] = sign * angular.y;
    jacobian[at + 30] = sign * angular.z;
  }
}
