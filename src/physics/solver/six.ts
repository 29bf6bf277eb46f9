// A body has six velocities and a contact six speeds, so all of the solver's algebra comes in sixes.
// The parts are named fields and the sums are written out, because loops over so few entries
// spend most of their time on indexes.

export class Vec6 {
  a = 0;
  b = 0;
  c = 0;
  d = 0;
  e = 0;
  f = 0;

  set(a: number, b: number, c: number, d: number, e: number, f: number): void {
    this.a = a;
    this.b = b;
    this.c = c;
    this.d = d;
    this.e = e;
    this.f = f;
  }

  copy({ a, b, c, d, e, f }: Vec6): void {
    this.set(a, b, c, d, e, f);
  }

  /** Goes a `share` of the way to `to`. */
  approach(to: Vec6, share: number): void {
    this.a += share * (to.a - this.a);
    this.b += share * (to.b - this.b);
    this.c += share * (to.c - this.c);
    this.d += share * (to.d - this.d);
    this.e += share * (to.e - this.e);
    this.f += share * (to.f - this.f);
  }

  /** Takes away `M v`. */
  subtractProduct({ a: A, b: B, c: C, d: D, e: E, f: F }: Mat6, { a, b, c, d, e, f }: Vec6): void {
    this.a = this.a - A.a * a - A.b * b - A.c * c - A.d * d - A.e * e - A.f * f;
    this.b = this.b - B.a * a - B.b * b - B.c * c - B.d * d - B.e * e - B.f * f;
    this.c = this.c - C.a * a - C.b * b - C.c * c - C.d * d - C.e * e - C.f * f;
    this.d = this.d - D.a * a - D.b * b - D.c * c - D.d * d - D.e * e - D.f * f;
    this.e = this.e - E.a * a - E.b * b - E.c * c - E.d * d - E.e * e - E.f * f;
    this.f = this.f - F.a * a - F.b * b - F.c * c - F.d * d - F.e * e - F.f * f;
  }

  /** Takes away `M^T v`. */
  subtractTransposed({ a: A, b: B, c: C, d: D, e: E, f: F }: Mat6, v: Vec6): void {
    const { a, b, c, d, e, f } = v;
    this.a = this.a - F.a * f - E.a * e - D.a * d - C.a * c - B.a * b - A.a * a;
    this.b = this.b - F.b * f - E.b * e - D.b * d - C.b * c - B.b * b - A.b * a;
    this.c = this.c - F.c * f - E.c * e - D.c * d - C.c * c - B.c * b - A.c * a;
    this.d = this.d - F.d * f - E.d * e - D.d * d - C.d * c - B.d * b - A.d * a;
    this.e = this.e - F.e * f - E.e * e - D.e * d - C.e * c - B.e * b - A.e * a;
    this.f = this.f - F.f * f - E.f * e - D.f * d - C.f * c - B.f * b - A.f * a;
  }
}

/** Six rows: `m.c.a` is the first entry of the third. */
export class Mat6 {
  readonly a = new Vec6();
  readonly b = new Vec6();
  readonly c = new Vec6();
  readonly d = new Vec6();
  readonly e = new Vec6();
  readonly f = new Vec6();
  readonly rows = [this.a, this.b, this.c, this.d, this.e, this.f] as const;

  clear(): void {
    for (let i = 0; i < 6; i++) this.rows[i]!.set(0, 0, 0, 0, 0, 0);
  }
}
