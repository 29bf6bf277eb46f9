// The equations of motion of one island for one step:
//
//     M (v - v*) = J^T impulses(J v)
//
// where v* are the velocities that the bodies would have if nothing touched. With the friction's
// loads held, v is the minimum of a convex cost, so there is one answer and it adds no energy.
// Each contact offers a linear law, and one banded solve gives the velocities under those laws.

import type { BlockBody } from '../contacts/block-body';
import type { Contact } from './contact';
import { Momentum, UNKNOWNS } from './momentum';
import { Skyline } from './skyline';

export class Equations {
  contacts: readonly Contact[] = [];
  /** The coefficient of friction. */
  friction = 0;
  /** The fastest that any point moves, and the square of the fastest spin, as the step begins. */
  topSpeed = 0;
  topSpinSquared = 0;
  /** The linear solves so far. */
  solves = 0;

  private bodies: readonly BlockBody[] = [];
  private readonly momentum = new Momentum();
  private readonly matrix = new Skyline();
  private readonly velocities = new Float64Array(UNKNOWNS);
  private readonly trial = new Float64Array(UNKNOWNS);

  /** `firstNeighbour[i]` is the earliest body that body `i` touches, or `i` itself. */
  begin(
    bodies: readonly BlockBody[],
    contacts: readonly Contact[],
    firstNeighbour: readonly number[],
    friction: number,
    dt: number,
  ): void {
    this.bodies = bodies;
    this.contacts = contacts;
    this.friction = friction;
    this.solves = this.topSpeed = this.topSpinSquared = 0;
    for (const body of bodies) {
      this.topSpeed = Math.max(this.topSpeed, body.topSpeed);
      this.topSpinSquared = Math.max(this.topSpinSquared, body.angularVelocity.lengthSquared());
    }
    this.momentum.gather(bodies, dt, this.velocities);
    this.matrix.reshape(6 * bodies.length, (row) => 6 * firstNeighbour[Math.floor(row / 6)]!);
    for (const contact of contacts) contact.start(this.velocities);
  }

  /** Solves under the contacts' present laws, and leaves the outcome in each one's `trial`. */
  solveTrial(): void {
    const { matrix, trial, contacts } = this;
    this.momentum.assemble(matrix, trial);
    for (const contact of contacts) contact.assemble(matrix, trial);
    matrix.solve(trial);
    for (const contact of contacts) contact.measure(trial, contact.trial);
    this.solves++;
  }

  /** Moves the velocities a `share` of the way to the last trial's. */
  advance(share: number): void {
    const { velocities, trial } = this;
    for (let i = 0; i < this.momentum.size; i++)
      velocities[i]! += share * (trial[i]! - velocities[i]!);
    for (const { speeds, trial: to } of this.contacts) {
      for (let row = 0; row < 6; row++) speeds[row]! += share * (to[row]! - speeds[row]!);
    }
  }

  /** Hands the velocities to the bodies, and the impulses to the manifolds. */
  finish(): void {
    for (const contact of this.contacts) contact.finish();
    this.momentum.scatter(this.velocities, this.bodies);
  }
}
