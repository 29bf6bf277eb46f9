// The push between two bodies. A point with gap s, opening at the speed u, gives the impulse
//
//     p = max(0, -D (u + b)),   D = dt k (dt + tau),   b = s / dt if open, s / (dt + tau) if not:
//
// a spring of stiffness k and damping time tau, taken implicitly. Put another way, p and the slack
// y = u + b + p / D are both at least 0, and one of them is 0.
//
// All the points lie in one plane, so u = w.a + w.b x + w.c y for the speeds w of the whole contact.

import type { Manifold } from '../contacts/manifold';
import type { LinearLaw } from './linear-law';
import type { Vec6 } from './six';

export interface Springiness {
  /** `k`, of each point. */
  readonly stiffness: number;
  /** `tau`. */
  readonly dampingSeconds: number;
}

/** An overlap is undone no faster than this, in widths a second, so that it throws nothing. */
const FASTEST_PUSH_OUT = 1;

class Spring {
  x = 0;
  y = 0;
  gap = 0;
  /** `b`, `p` and the slack. */
  bias = 0;
  push = 0;
  slack = 0;
  /** The law in force: `p = base - weight * u`. */
  base = 0;
  weight = 0;
  /** The push and the slack that the last trial led to. */
  trialPush = 0;
  trialSlack = 0;

  /** `u`, at the contact's speeds `w`. */
  opening(w: Vec6): number {
    return w.a + w.b * this.x + w.c * this.y;
  }

  /** Takes the law of a spring with this `D`, which is 0 for one that does not press. */
  resist(resistance: number): void {
    this.weight = resistance;
    this.base = -resistance * this.bias;
  }
}

export class Pressure {
  /** The whole impulse, where it is centred, and its mean distance from there. */
  load = 0;
  centreX = 0;
  centreY = 0;
  radius = 0;

  private readonly springiness: Springiness;
  /** The first `count` are in use. */
  private readonly springs: Spring[] = [];
  private count = 0;
  private resistance = 0;

  constructor(springiness: Springiness) {
    this.springiness = springiness;
  }

  takePoints({ points, count }: Manifold): void {
    this.count = count;
    for (let k = 0; k < count; k++) {
      if (k === this.springs.length) this.springs.push(new Spring());
      const spring = this.springs[k]!;
      const { x, y, gap } = points[k]!;
      spring.x = x;
      spring.y = y;
      spring.gap = gap;
    }
  }

  /** Takes this step's gaps. The points that pressed in the last step go on pressing. */
  takeGaps({ opened, tiltX, tiltY }: Manifold, dt: number): void {
    const { springs, count } = this;
    const { stiffness, dampingSeconds } = this.springiness;
    const closing = 1 / dt;
    const pushingOut = 1 / (dt + dampingSeconds);
    this.resistance = dt * stiffness * (dt + dampingSeconds);
    for (let k = 0; k < count; k++) {
      const spring = springs[k]!;
      const gap = spring.gap + opened + tiltX * spring.x + tiltY * spring.y;
      spring.bias = gap > 0 ? gap * closing : Math.max(gap * pushingOut, -FASTEST_PUSH_OUT);
      spring.resist(spring.weight);
    }
  }

  /** The points' laws, summed into one for the contact: first its `p`, then its `K`. */
  sumImpulses(law: LinearLaw): void {
    const { springs, count } = this;
    // prettier-ignore
    let p0 = 0, p1 = 0, p2 = 0;
    for (let k = 0; k < count; k++) {
      const { x, y, base } = springs[k]!;
      p0 += base;
      p1 += base * x;
      p2 += base * y;
    }
    law.setImpulses(p0, p1, p2);
  }

  sumStiffness(law: LinearLaw): void {
    const { springs, count } = this;
    // prettier-ignore
    let k00 = 0, k01 = 0, k02 = 0, k11 = 0, k12 = 0, k22 = 0;
    for (let k = 0; k < count; k++) {
      const { x, y, weight } = springs[k]!;
      k00 += weight;
      k01 += weight * x;
      k02 += weight * y;
      k11 += weight * x * x;
      k12 += weight * x * y;
      k22 += weight * y * y;
    }
    law.setStiffness(k00, k01, k02, k11, k12, k22);
  }

  /** Guesses that exactly the points within `margin` of closing at speeds `w` press, all alike. */
  guess(w: Vec6, margin: number): void {
    const { springs, count, resistance } = this;
    for (let k = 0; k < count; k++) {
      const spring = springs[k]!;
      const pressing = spring.opening(w) + spring.bias < margin;
      spring.resist(pressing ? resistance : 0);
      spring.push = pressing ? 1 : 0;
    }
    this.locateLoad();
  }

  /**
   * Checks a guess against the speeds that it led to. Lets go of the points that pull, takes up
   * those that sink in by more than `tolerance`, and returns how many there were.
   */
  correct(w: Vec6, tolerance: number): number {
    const { springs, count, resistance } = this;
    let wrong = 0;
    for (let k = 0; k < count; k++) {
      const spring = springs[k]!;
      const clearance = spring.opening(w) + spring.bias;
      const pressing = spring.weight > 0;
      spring.push = pressing && clearance < 0 ? -resistance * clearance : 0;
      if (pressing ? clearance > 0 : clearance < -tolerance) {
        spring.resist(pressing ? 0 : resistance);
        wrong++;
      }
    }
    this.locateLoad();
    return wrong;
  }

  /** Starts every point off both pushing and slack, with `p y = product`. */
  startInside(w: Vec6, leastSlack: number, product: number): void {
    for (let k = 0; k < this.count; k++) {
      const spring = this.springs[k]!;
      spring.slack = Math.max(0, spring.opening(w) + spring.bias) + leastSlack;
      spring.push = product / spring.slack;
    }
    this.locateLoad();
  }

  /** Sets each point's law to Newton's linearisation of `p y = product`. */
  aimAt(product: number): void {
    const { springs, count, resistance } = this;
    for (let k = 0; k < count; k++) {
      const spring = springs[k]!;
      const { push, slack } = spring;
      const give = 1 / (slack + push / resistance);
      spring.weight = push * give;
      spring.base = (product + push * (slack - spring.bias)) * give;
    }
  }

  /** Tries the speeds `w`, and returns the greatest share of itself that any push or slack loses. */
  tryOut(w: Vec6): number {
    const { springs, count, resistance } = this;
    let least = 1;
    for (let k = 0; k < count; k++) {
      const spring = springs[k]!;
      const opening = spring.opening(w);
      const push = (spring.trialPush = spring.base - spring.weight * opening);
      const slack = (spring.trialSlack = opening + spring.bias + push / resistance);
      least = Math.min(least, push / spring.push, slack / spring.slack);
    }
    return 1 - least;
  }

  /** Goes a `share` of the way to what was last tried, and returns the sum of `p y`. */
  advance(share: number): number {
    const { springs, count } = this;
    let products = 0;
    for (let k = 0; k < count; k++) {
      const spring = springs[k]!;
      const push = (spring.push += share * (spring.trialPush - spring.push));
      const slack = (spring.slack += share * (spring.trialSlack - spring.slack));
      products += push * slack;
    }
    this.locateLoad();
    return products;
  }

  private locateLoad(): void {
    const { springs, count } = this;
    let load = 0;
    let momentX = 0;
    let momentY = 0;
    for (let k = 0; k < count; k++) {
      const { x, y, push } = springs[k]!;
      load += push;
      momentX += push * x;
      momentY += push * y;
    }
    this.load = load;
    if (load === 0) return;
    const centreX = (this.centreX = momentX / load);
    const centreY = (this.centreY = momentY / load);

    let spread = 0;
    for (let k = 0; k < count; k++) {
      const { x, y, push } = springs[k]!;
      const dx = x - centreX;
      const dy = y - centreY;
      spread += push * Math.sqrt(dx * dx + dy * dy);
    }
    this.radius = spread / load;
  }
}
