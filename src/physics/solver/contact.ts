import type { Vec3 } from 'cannon-es';
import type { Manifold } from '../contacts/manifold';
import { Friction } from './friction';
import { Jacobian } from './jacobian';
import { LinearLaw } from './linear-law';
import type { Momentum } from './momentum';
import { Pressure, type Springiness } from './pressure';
import { Vec6 } from './six';

/** What the blocks and the table are like to touch. */
export interface Surfaces {
  readonly friction: number;
  readonly tableVelocity: Vec3;
  readonly wood: Springiness;
  /** The table under the first block. */
  readonly footing: Springiness;
}

/**
 * A manifold as the solver sees it: six relative speeds `w = J v`, and two laws of three each.
 * Pressure takes the opening speed and the two tilts; friction the two slides and the twist.
 */
export class Contact {
  readonly manifold: Manifold;
  readonly pressure: Pressure;
  readonly friction = new Friction();
  /** `w` at the present velocities, and at those that the last linear solve gave. */
  readonly speeds = new Vec6();
  readonly trial = new Vec6();
  /** The laws are a guess that proved right in the last step, on the same points. */
  proven = false;
  /** The laws' stiffness has changed since it went into the matrix. */
  revised = true;

  /** The block that was stacked first, and the other one unless this is the table's contact. */
  private readonly lower: Jacobian;
  private readonly upper: Jacobian | null;
  private readonly tableVelocity: Vec3;
  private readonly pressureLaw = new LinearLaw();
  private readonly frictionLaw = new LinearLaw();
  /** The part of the two slides that comes from a moving table. */
  private driftX = 0;
  private driftY = 0;
  /** `w` as the step began. */
  private readonly approach = new Vec6();

  constructor(manifold: Manifold, lower: Momentum, upper: Momentum | null, surfaces: Surfaces) {
    const isFoot = !upper && lower.block.index === 0;
    this.manifold = manifold;
    this.pressure = new Pressure(isFoot ? surfaces.footing : surfaces.wood);
    this.lower = new Jacobian(lower);
    this.upper = upper && new Jacobian(upper);
    this.tableVelocity = surfaces.tableVelocity;
  }

  /** The first row of the matrix that the contact has a part in. */
  get firstRow(): number {
    return (this.upper ?? this.lower).body.row.place;
  }

  makeRoom(): void {
    this.lower.body.row.include(this.firstRow);
  }

  /** Takes up the gaps and the velocities with which a step begins. */
  begin(dt: number, afresh: boolean): void {
    const { manifold, lower, upper, speeds } = this;
    if (afresh || !manifold.kept) this.takeManifold();
    this.pressure.takeGaps(manifold, dt);
    speeds.set(0, 0, 0, this.driftX, this.driftY, 0);
    lower.addSpeeds(lower.body.velocity, speeds);
    upper?.addSpeeds(upper.body.velocity, speeds);
    this.approach.copy(speeds);
  }

  /** Guesses that nothing slips, under the pressure's present load. */
  assumeStuck(): void {
    this.friction.assumeStuck(this.pressure);
    this.revised = true;
  }

  /** Linearises both laws about the present speeds, for the interior-point method. */
  aimAt(product: number, coefficient: number): void {
    this.pressure.aimAt(product);
    this.friction.aimAt(this.speeds, this.pressure, coefficient, product);
    this.proven = false;
    this.revised = true;
  }

  /** Sums up the laws, and adds `J^T p` to the bodies' momentum. */
  assembleImpulses(): void {
    const { pressureLaw, frictionLaw } = this;
    this.pressure.sumImpulses(pressureLaw);
    if (this.revised) {
      this.pressure.sumStiffness(pressureLaw);
      this.friction.linearise(frictionLaw);
      frictionLaw.shift(this.driftX, this.driftY);
      this.revised = false;
    }
    this.lower.addImpulses(pressureLaw, frictionLaw);
    this.upper?.addImpulses(pressureLaw, frictionLaw);
  }

  /** Adds `J^T K J` to the rows of the matrix from `from` on. */
  assembleStiffness(from: number): void {
    const { lower, upper, pressureLaw, frictionLaw } = this;
    if (lower.body.row.place < from) return;
    lower.stiffen(pressureLaw, frictionLaw);
    lower.addStiffness(lower);
    if (!upper) return;
    upper.stiffen(pressureLaw, frictionLaw);
    lower.addStiffness(upper);
    if (upper.body.row.place >= from) upper.addStiffness(upper);
  }

  measureTrial(): void {
    const { lower, upper, trial } = this;
    trial.set(0, 0, 0, this.driftX, this.driftY, 0);
    lower.addSpeeds(lower.body.row.vector, trial);
    upper?.addSpeeds(upper.body.row.vector, trial);
  }

  /** Tells the manifold what the step came to. */
  finish(): void {
    const { manifold, approach } = this;
    const { load, centreX, centreY } = this.pressure;
    manifold.impulse = load;
    manifold.closingSpeed = -(approach.a + approach.b * centreX + approach.c * centreY);
  }

  private takeManifold(): void {
    const { manifold, lower, upper } = this;
    const toLower = manifold.to === lower.body.block;
    (toLower ? lower : upper)?.take(manifold.onTo, 1);
    (toLower ? upper : lower)?.take(manifold.onFrom, -1);
    this.pressure.takePoints(manifold);
    this.proven = false;
    if (upper) return;
    this.driftX = -this.tableVelocity.dot(manifold.tangent);
    this.driftY = -this.tableVelocity.dot(manifold.bitangent);
  }
}
