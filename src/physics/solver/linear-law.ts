/** Three impulses that are linear in three speeds `w`: `p - K w`, with `K` symmetric. */
export class LinearLaw {
  p0 = 0;
  p1 = 0;
  p2 = 0;
  k00 = 0;
  k01 = 0;
  k02 = 0;
  k11 = 0;
  k12 = 0;
  k22 = 0;

  setImpulses(p0: number, p1: number, p2: number): void {
    this.p0 = p0;
    this.p1 = p1;
    this.p2 = p2;
  }

  setStiffness(k00: number, k01: number, k02: number, k11: number, k12: number, k22: number): void {
    this.k00 = k00;
    this.k01 = k01;
    this.k02 = k02;
    this.k11 = k11;
    this.k12 = k12;
    this.k22 = k22;
  }

  /** Becomes the same law for speeds that leave out this much of `w0` and `w1`. */
  shift(w0: number, w1: number): void {
    this.p0 -= this.k00 * w0 + this.k01 * w1;
    this.p1 -= this.k01 * w0 + this.k11 * w1;
    this.p2 -= this.k02 * w0 + this.k12 * w1;
  }
}
