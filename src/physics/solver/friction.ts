// Coulomb friction for a whole contact. Its slip s has three parts: two for sliding at the centre
// of the load, and one for twisting about it, scaled by the load's radius. The impulse is
//
//     -mu * load * q,   where   q * m = s   and   m = sqrt(|s|^2 + e^2).
//
// So `q`, the share of the friction that is in use, is a unit vector along any slip much faster than
// e. Keeping it as an unknown of its own lets Newton's method pass between sticking and slipping
// without stalling (Chan, Golub and Mulet's primal-dual method).

import { Vec3 } from 'cannon-es';
import type { LinearLaw } from './linear-law';
import type { Pressure } from './pressure';
import type { Vec6 } from './six';

/** A stuck contact creeps by its sideways impulse over this: some 1e-7 widths a second. */
const GRIP = 1e6;

const trial = new Vec3();

export class Friction {
  private centreX = 0;
  private centreY = 0;
  private radius = 0;
  /** `mu * load`. */
  private limit = 0;
  private readonly slip = new Vec3();
  private readonly used = new Vec3();
  /** `m`. */
  private scale = 1;

  /** Guesses that the contact does not slip, if it bears any load. */
  assumeStuck(pressure: Pressure): void {
    this.locate(pressure);
    this.slip.setZero();
    this.used.setZero();
    this.limit = pressure.load > 0 ? 1 : 0;
    this.scale = 1 / GRIP;
  }

  /** Whether that guess was right, by the speeds and the load that it led to. */
  holds(w: Vec6, pressure: Pressure, coefficient: number): boolean {
    if (this.limit === 0) return pressure.load === 0;
    // The load may sit elsewhere than was guessed, and the twist is judged about where it is.
    this.slipAt(w, trial);
    const twist =
      trial.z * this.radius +
      trial.y * (this.centreX - pressure.centreX) -
      trial.x * (this.centreY - pressure.centreY);
    trial.z = twist === 0 ? 0 : twist / pressure.radius;
    return GRIP * trial.length() <= coefficient * pressure.load;
  }

  /** Takes the present load and slip. `blur` is the energy, `e * limit`, to round the law off by. */
  aimAt(w: Vec6, pressure: Pressure, coefficient: number, blur: number): void {
    this.locate(pressure);
    this.slipAt(w, this.slip);
    this.limit = coefficient * pressure.load;
    const e = this.limit > 0 ? blur / this.limit + this.limit / GRIP : 1;
    this.scale = Math.sqrt(this.slip.lengthSquared() + e * e);
  }

  /** Moves `q` a `share` of the way to what the linearised law gives at speeds `w`. */
  advance(w: Vec6, share: number): void {
    const { slip, used, scale } = this;
    const change = this.slipAt(w, trial);
    change.vsub(slip, change);
    const alongSlip = change.dot(slip) / (2 * scale);
    const alongUsed = change.dot(used) / (2 * scale);
    change.addScaledVector(1 - alongUsed, slip, trial).addScaledVector(-alongSlip, used, trial);
    used.lerp(trial.scale(1 / scale, trial), share, used);
    const size = used.length();
    if (size > 1) used.scale(1 / size, used);
  }

  /** `q = s / m + B (s' - s)` at a new slip `s'`, where `B = (I - sym(q s^T) / m) / m`. */
  linearise(law: LinearLaw): void {
    const { slip: s, used: q, centreX, centreY, radius } = this;
    const stiffness = this.limit / this.scale;
    const half = 1 / (2 * this.scale);
    // The third parts of `s` and `q` in terms of the contact's own twist, which also slides it.
    const sTwist = s.y * centreX - s.x * centreY + s.z * radius;
    const qTwist = q.y * centreX - q.x * centreY + q.z * radius;
    const ofUsed = -stiffness * half * s.lengthSquared();
    const ofSlip = -stiffness * half * q.dot(s);
    law.p0 = ofUsed * q.x + ofSlip * s.x;
    law.p1 = ofUsed * q.y + ofSlip * s.y;
    law.p2 = ofUsed * qTwist + ofSlip * sTwist;
    law.k00 = stiffness * (1 - 2 * half * q.x * s.x);
    law.k01 = stiffness * -half * (q.x * s.y + q.y * s.x);
    law.k02 = stiffness * (-centreY - half * (q.x * sTwist + qTwist * s.x));
    law.k11 = stiffness * (1 - 2 * half * q.y * s.y);
    law.k12 = stiffness * (centreX - half * (q.y * sTwist + qTwist * s.y));
    const arm = centreX * centreX + centreY * centreY + radius * radius;
    law.k22 = stiffness * (arm - 2 * half * qTwist * sTwist);
  }

  private locate({ centreX, centreY, radius }: Pressure): void {
    this.centreX = centreX;
    this.centreY = centreY;
    this.radius = radius;
  }

  private slipAt(w: Vec6, result: Vec3): Vec3 {
    return result.set(w.d - this.centreY * w.f, w.e + this.centreX * w.f, this.radius * w.f);
  }
}
