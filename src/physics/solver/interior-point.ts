// The sure way to solve a step: a primal-dual interior-point method. Every point starts both pushing
// and slack, and Newton steps drive the product of the two towards 0. All the points make up their
// minds together, so it takes about ten solves however many of them rock, land or slip at once.

import type { Equations } from './equations';

const MOST_SOLVES = 30;

/** The first slack and the first push, as shares of the island's speed. */
const FIRST_SLACK = 0.1;
const FIRST_PUSH = 0.1;
/** Speeds to reckon with in an island that is still: those that gravity gives in a tick or so. */
const SLACK_SPEED = 0.1;
const PUSH_SPEED = 1;

/** The product is cut by at most this factor at once, and by less after a short step. */
const DEEPEST_CUT = 0.03;
/** A step stops this share of the way to the first push or slack that would reach 0. */
const TO_BOUNDARY = 0.99;

/** The product at which to stop: exact enough to rest on when still, and looser with speed. */
const STILL_PRODUCT = 1e-8;
const MOVING_PRODUCT = 1e-6;
/** The start obeys no equation, and this much of its error may be left. */
const LEFTOVER = 1e-4;

export function solveByInteriorPoint(equations: Equations): void {
  const { contacts, topSpeed } = equations;
  const points = contacts.reduce((sum, { manifold }) => sum + manifold.count, 0);
  const goal = STILL_PRODUCT + MOVING_PRODUCT * topSpeed * Math.max(1, topSpeed);
  const slack = FIRST_SLACK * (SLACK_SPEED + topSpeed);
  let product = slack * FIRST_PUSH * (PUSH_SPEED + topSpeed) * contacts.length;
  for (const { pressure, friction, speeds } of contacts) {
    pressure.startInside(speeds, slack, product);
    friction.assumeStuck(pressure);
  }

  let share = 0.5;
  let leftover = 1;
  for (let solves = 0; solves < MOST_SOLVES && (product > goal || leftover > LEFTOVER); solves++) {
    const aim = Math.max(goal / 2, product * Math.max(DEEPEST_CUT, (1 - share) * (1 - share)));
    for (const contact of contacts) contact.aimAt(aim, equations.friction);
    equations.solveTrial();

    let loss = 0;
    for (const { pressure, trial } of contacts) loss = Math.max(loss, pressure.tryOut(trial));
    share = Math.min(1, TO_BOUNDARY / loss);
    leftover *= 1 - share;
    product = 0;
    for (const { pressure, friction, trial } of contacts) {
      product += pressure.advance(share) / points;
      friction.advance(trial, share);
    }
    equations.advance(share);
  }
}
