// The equations of motion of one island for one step:
//
//     M (v - v*) = J^T impulses(J v)
//
// where v* are the velocities that the bodies would have if nothing touched. With the friction's
// loads held, v is the minimum of a convex cost, so there is one answer and it adds no energy.
// Each contact offers a linear law, and one banded solve gives the velocities under those laws.
//
// Velocities are in each block's own frame, so blocks that move as one piece keep the same matrix
// from step to step. The rows run from the top down: under a swaying tower only the table's contact
// changes, and only the last row has to be factorised again.

import type { Contact } from './contact';
import type { Momentum } from './momentum';
import { factoriseRow, substitute, type SkylineRow } from './skyline';

export class Equations {
  readonly contacts: readonly Contact[];
  /** The coefficient of friction. */
  readonly friction: number;
  /** The fastest that any point moves, and the square of the fastest spin, as the step begins. */
  topSpeed = 0;
  topSpinSquared = 0;

  private readonly bodies: readonly Momentum[];
  private readonly rows: readonly SkylineRow[];
  private lastDt = 0;

  /** `bodies` are in the order in which they were stacked. */
  constructor(bodies: readonly Momentum[], contacts: readonly Contact[], friction: number) {
    this.bodies = bodies.toReversed();
    this.rows = this.bodies.map(({ row }) => row);
    this.contacts = contacts;
    this.friction = friction;
    this.rows.forEach((row, place) => row.moveTo(place));
    for (const contact of contacts) contact.makeRoom();
  }

  begin(dt: number): void {
    this.topSpeed = this.topSpinSquared = 0;
    for (const body of this.bodies) {
      const { speed, spinSpeed, angularVelocity } = body.block;
      this.topSpeed = Math.max(this.topSpeed, speed + spinSpeed);
      this.topSpinSquared = Math.max(this.topSpinSquared, angularVelocity.lengthSquared());
      body.begin(dt);
    }
    // The springs' laws depend on the length of the step, and a first step has nothing to keep.
    const afresh = dt !== this.lastDt;
    this.lastDt = dt;
    for (const contact of this.contacts) contact.begin(dt, afresh);
  }

  /** Solves under the contacts' present laws, and leaves the outcome in each one's `trial`. */
  solveTrial(): void {
    const { bodies, contacts } = this;
    let from = bodies.length;
    for (const body of bodies) body.assembleMomentum();
    for (const contact of contacts) {
      if (contact.revised) from = Math.min(from, contact.firstRow);
      contact.assembleImpulses();
    }
    this.factoriseFrom(from);
    substitute(this.rows);
    for (const contact of contacts) contact.measureTrial();
  }

  /** Moves the velocities a `share` of the way to the last trial's. */
  advance(share: number): void {
    for (const { velocity, row } of this.bodies) velocity.approach(row.vector, share);
    for (const { speeds, trial } of this.contacts) speeds.approach(trial, share);
  }

  /** Hands the velocities to the bodies, and the impulses to the manifolds. */
  finish(): void {
    for (const contact of this.contacts) contact.finish();
    for (const body of this.bodies) body.finish();
  }

  private factoriseFrom(from: number): void {
    const { bodies, rows } = this;
    for (let place = from; place < rows.length; place++) bodies[place]!.assembleMass();
    for (const contact of this.contacts) contact.assembleStiffness(from);
    for (let place = from; place < rows.length; place++) factoriseRow(rows, rows[place]!);
  }
}
