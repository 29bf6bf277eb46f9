// How one body's six velocities v move a contact: they add J v to its six speeds. Those are
//
//     a  opening     b, c  tilting     d, e  sliding     f  twisting.
//
// J is kept column by column. Moving a body neither tilts nor twists a contact, so the first three
// columns have only their a, d and e, and every sum here leaves out the rest.

import type { Anchor } from '../contacts/manifold';
import type { LinearLaw } from './linear-law';
import type { Momentum } from './momentum';
import { Mat6, type Vec6 } from './six';

/** The columns of `K J`, from the last call of `stiffen`. */
const stiffened = new Mat6();

export class Jacobian {
  readonly body: Momentum;
  private readonly columns = new Mat6();

  constructor(body: Momentum) {
    this.body = body;
  }

  /** `sign` is 1 for the body that the manifold's normal points to, and -1 for the other. */
  take({ arm, normal: n, tangent: t, bitangent: b }: Anchor, sign: number): void {
    const { a: A, b: B, c: C, d: D, e: E, f: F } = this.columns;
    A.a = sign * n.x;
    A.d = sign * t.x;
    A.e = sign * b.x;
    B.a = sign * n.y;
    B.d = sign * t.y;
    B.e = sign * b.y;
    C.a = sign * n.z;
    C.d = sign * t.z;
    C.e = sign * b.z;
    // A spin moves the contact by its cross product with the arm.
    const { x, y, z } = arm;
    D.set(y * C.a - z * B.a, -A.e, A.d, y * C.d - z * B.d, y * C.e - z * B.e, A.a);
    E.set(z * A.a - x * C.a, -B.e, B.d, z * A.d - x * C.d, z * A.e - x * C.e, B.a);
    F.set(x * B.a - y * A.a, -C.e, C.d, x * B.d - y * A.d, x * B.e - y * A.e, C.a);
  }

  /** Adds `J v` to the speeds `w`. */
  addSpeeds({ a, b, c, d, e, f }: Vec6, w: Vec6): void {
    const { a: A, b: B, c: C, d: D, e: E, f: F } = this.columns;
    w.a = w.a + A.a * a + B.a * b + C.a * c + D.a * d + E.a * e + F.a * f;
    w.b = w.b + D.b * d + E.b * e + F.b * f;
    w.c = w.c + D.c * d + E.c * e + F.c * f;
    w.d = w.d + A.d * a + B.d * b + C.d * c + D.d * d + E.d * e + F.d * f;
    w.e = w.e + A.e * a + B.e * b + C.e * c + D.e * d + E.e * e + F.e * f;
    w.f = w.f + D.f * d + E.f * e + F.f * f;
  }

  /** Adds `J^T p` to the body's momentum, where `p` is the two laws' impulses at rest. */
  addImpulses(pressure: LinearLaw, friction: LinearLaw): void {
    const momentum = this.body.row.vector;
    const { a: A, b: B, c: C, d: D, e: E, f: F } = this.columns;
    const { p0: a, p1: b, p2: c } = pressure;
    const { p0: d, p1: e, p2: f } = friction;
    momentum.a += A.a * a + A.d * d + A.e * e;
    momentum.b += B.a * a + B.d * d + B.e * e;
    momentum.c += C.a * a + C.d * d + C.e * e;
    momentum.d += D.a * a + D.b * b + D.c * c + D.d * d + D.e * e + D.f * f;
    momentum.e += E.a * a + E.b * b + E.c * c + E.d * d + E.e * e + E.f * f;
    momentum.f += F.a * a + F.b * b + F.c * c + F.d * d + F.e * e + F.f * f;
  }

  /** Works out `K J`, where `K` is the two laws' stiffness. */
  stiffen(pressure: LinearLaw, friction: LinearLaw): void {
    const { k00: aa, k01: ab, k02: ac, k11: bb, k12: bc, k22: cc } = pressure;
    const { k00: dd, k01: de, k02: df, k11: ee, k12: ef, k22: ff } = friction;
    const columns = this.columns.rows;
    for (let i = 0; i < 3; i++) {
      const { a, d, e } = columns[i]!;
      stiffened.rows[i]!.set(
        aa * a,
        ab * a,
        ac * a,
        dd * d + de * e,
        de * d + ee * e,
        df * d + ef * e,
      );
    }
    for (let i = 3; i < 6; i++) {
      const { a, b, c, d, e, f } = columns[i]!;
      stiffened.rows[i]!.set(
        aa * a + ab * b + ac * c,
        ab * a + bb * b + bc * c,
        ac * a + bc * b + cc * c,
        dd * d + de * e + df * f,
        de * d + ee * e + ef * f,
        df * d + ef * e + ff * f,
      );
    }
  }

  /** Adds this `J^T` times `K J` to the matrix, where `other` was the last to be stiffened. */
  addStiffness(other: Jacobian): void {
    const tile = this.body.row.tile(other.body.row.place);
    const { a: A, b: B, c: C, d: D, e: E, f: F } = stiffened;
    const columns = this.columns.rows;
    for (let i = 0; i < 3; i++) {
      const { a, d, e } = columns[i]!;
      const row = tile.rows[i]!;
      row.a += a * A.a + (d * A.d + e * A.e);
      row.b += a * B.a + (d * B.d + e * B.e);
      row.c += a * C.a + (d * C.d + e * C.e);
      // The rest of this row of a diagonal tile is above the diagonal.
      if (other === this) continue;
      row.d += a * D.a + (d * D.d + e * D.e);
      row.e += a * E.a + (d * E.d + e * E.e);
      row.f += a * F.a + (d * F.d + e * F.e);
    }
    for (let i = 3; i < 6; i++) {
      const { a, b, c, d, e, f } = columns[i]!;
      const row = tile.rows[i]!;
      row.a += a * A.a + b * A.b + c * A.c + (d * A.d + e * A.e + f * A.f);
      row.b += a * B.a + b * B.b + c * B.c + (d * B.d + e * B.e + f * B.f);
      row.c += a * C.a + b * C.b + c * C.c + (d * C.d + e * C.e + f * C.f);
      row.d += a * D.a + b * D.b + c * D.c + (d * D.d + e * D.e + f * D.f);
      row.e += a * E.a + b * E.b + c * E.c + (d * E.d + e * E.e + f * E.f);
      row.f += a * F.a + b * F.b + c * F.c + (d * F.d + e * F.e + f * F.f);
    }
  }
}
