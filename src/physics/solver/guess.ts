// The quick way to solve a step: guess which points press and that nothing slips, solve once, and
// check. A tower that is resting, wobbling or tipping as one piece is right at the first or second
// try. A contact that has not shifted starts from the guess that was right in the last step.

import type { Equations } from './equations';

/** Corrections can go round in circles, and past this many the sure way is quicker. */
const MOST_TRIES = 6;

/** A point that sinks in slower than this, in widths a second, is rounding. */
const NEGLIGIBLE = 1e-8;
/** The same, as a share of the error that the integrator makes in any case. */
const NEGLIGIBLE_SHARE = 1e-3;

/** Says whether a guess proved right. If not, the velocities are as they were. */
export function solveByGuessing(equations: Equations, dt: number): boolean {
  const { contacts } = equations;
  // Moving in straight lines for a step parts two blocks that turn as one by about this speed.
  const parting = equations.topSpinSquared * dt;
  const tolerance = NEGLIGIBLE + NEGLIGIBLE_SHARE * parting;
  for (const contact of contacts) {
    if (contact.proven) continue;
    contact.pressure.guess(contact.speeds, 2 * parting);
    contact.assumeStuck();
  }

  for (let tries = 0; tries < MOST_TRIES; tries++) {
    equations.solveTrial();
    let wrongPoints = 0;
    let allStuck = true;
    for (const contact of contacts) {
      const { pressure, friction, trial } = contact;
      const wrong = pressure.correct(trial, tolerance);
      const stuck = friction.holds(trial, pressure, equations.friction);
      contact.proven = wrong === 0 && stuck;
      if (!contact.proven) contact.assumeStuck();
      wrongPoints += wrong;
      allStuck &&= stuck;
    }
    if (wrongPoints > 0) continue;
    if (allStuck) equations.advance(1);
    return allStuck;
  }
  return false;
}
