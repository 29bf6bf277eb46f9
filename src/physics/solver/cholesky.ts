// Cholesky's method on one 6 x 6 tile: A = L L^T, where L is lower triangular. L's diagonal is
// kept as reciprocals, to spare divisions, and what lies above the diagonal is never read.

import type { Mat6, Vec6 } from './six';

/** Replaces `A` with `L`, a column at a time. */
export function factorise({ a: A, b: B, c: C, d: D, e: E, f: F }: Mat6): void {
  const aa = (A.a = 1 / Math.sqrt(A.a));
  const ba = (B.a *= aa);
  const ca = (C.a *= aa);
  const da = (D.a *= aa);
  const ea = (E.a *= aa);
  const fa = (F.a *= aa);

  const bb = (B.b = 1 / Math.sqrt(B.b - ba * ba));
  const cb = (C.b = (C.b - ca * ba) * bb);
  const db = (D.b = (D.b - da * ba) * bb);
  const eb = (E.b = (E.b - ea * ba) * bb);
  const fb = (F.b = (F.b - fa * ba) * bb);

  const cc = (C.c = 1 / Math.sqrt(C.c - ca * ca - cb * cb));
  const dc = (D.c = (D.c - da * ca - db * cb) * cc);
  const ec = (E.c = (E.c - ea * ca - eb * cb) * cc);
  const fc = (F.c = (F.c - fa * ca - fb * cb) * cc);

  const dd = (D.d = 1 / Math.sqrt(D.d - da * da - db * db - dc * dc));
  const ed = (E.d = (E.d - ea * da - eb * db - ec * dc) * dd);
  const fd = (F.d = (F.d - fa * da - fb * db - fc * dc) * dd);

  const ee = (E.e = 1 / Math.sqrt(E.e - ea * ea - eb * eb - ec * ec - ed * ed));
  const fe = (F.e = (F.e - fa * ea - fb * eb - fc * ec - fd * ed) * ee);

  F.f = 1 / Math.sqrt(F.f - fa * fa - fb * fb - fc * fc - fd * fd - fe * fe);
}

/** Replaces `v` with the `x` for which `L x = v`. */
export function solveForwards({ a: A, b: B, c: C, d: D, e: E, f: F }: Mat6, v: Vec6): void {
  const a = (v.a *= A.a);
  const b = (v.b = (v.b - B.a * a) * B.b);
  const c = (v.c = (v.c - C.a * a - C.b * b) * C.c);
  const d = (v.d = (v.d - D.a * a - D.b * b - D.c * c) * D.d);
  const e = (v.e = (v.e - E.a * a - E.b * b - E.c * c - E.d * d) * E.e);
  v.f = (v.f - F.a * a - F.b * b - F.c * c - F.d * d - F.e * e) * F.f;
}

/** Replaces `v` with the `x` for which `L^T x = v`. */
export function solveBackwards({ a: A, b: B, c: C, d: D, e: E, f: F }: Mat6, v: Vec6): void {
  const f = (v.f *= F.f);
  const e = (v.e = (v.e - F.e * f) * E.e);
  const d = (v.d = (v.d - F.d * f - E.d * e) * D.d);
  const c = (v.c = (v.c - F.c * f - E.c * e - D.c * d) * C.c);
  const b = (v.b = (v.b - F.b * f - E.b * e - D.b * d - C.b * c) * B.b);
  v.a = (v.a - F.a * f - E.a * e - D.a * d - C.a * c - B.a * b) * A.a;
}

/** Takes `M M^T` from a tile, up to its diagonal. */
export function subtractSquare(target: Mat6, m: Mat6): void {
  const { a: A, b: B, c: C, d: D, e: E, f: F } = m;
  for (let i = 0; i < 6; i++) {
    const row = target.rows[i]!;
    const { a, b, c, d, e, f } = m.rows[i]!;
    row.a = row.a - A.a * a - A.b * b - A.c * c - A.d * d - A.e * e - A.f * f;
    if (i < 1) continue;
    row.b = row.b - B.a * a - B.b * b - B.c * c - B.d * d - B.e * e - B.f * f;
    if (i < 2) continue;
    row.c = row.c - C.a * a - C.b * b - C.c * c - C.d * d - C.e * e - C.f * f;
    if (i < 3) continue;
    row.d = row.d - D.a * a - D.b * b - D.c * c - D.d * d - D.e * e - D.f * f;
    if (i < 4) continue;
    row.e = row.e - E.a * a - E.b * b - E.c * c - E.d * d - E.e * e - E.f * f;
    if (i < 5) continue;
    row.f = row.f - F.a * a - F.b * b - F.c * c - F.d * d - F.e * e - F.f * f;
  }
}
