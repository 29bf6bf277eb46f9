// A person's hand, as far as their blocks have shown it.

import type { Point } from '../physics/plane';
import type { Handicap } from '../physics/preset';
import { fitSkill, type Release } from './fit-hand';
import { percentile } from './percentile';
import { profileOf, type HandProfile } from './profile';
import { SKILLS } from './skill';

/** A release in a game, where the tower shows its steadiest spot. */
export interface PlayedRelease extends Release {
  /** From the spot that the regular hand would choose to that one. */
  readonly toSteady: Point;
}

/** The regular hand counts for so many of the person's own blocks. */
const BLOCKS_ASSUMED = 3;
/** People improve, so older blocks are forgotten. */
export const BLOCKS_REMEMBERED = 30;
/** A simulated hand takes about this long over a block, in seconds. */
const USUAL_HOVER = 2;
/** The same caution for `mending`, as a sum of squared widths: one block's worth. */
const DOUBT = 0.02;

/** The share of the way to the steadiest spot that best explains where they aimed. */
function mendingOf(releases: readonly PlayedRelease[]): number {
  let [along, squares] = [0, DOUBT];
  for (const { offAim, toSteady } of releases) {
    along += offAim.x * toSteady.x + offAim.z * toSteady.z;
    squares += toSteady.x * toSteady.x + toSteady.z * toSteady.z;
  }
  return Math.max(0, Math.min(1, along / squares));
}

/** It begins as the regular hand, and each block moves it towards the person's own. */
export function learnHand(all: readonly PlayedRelease[], handicap: Handicap): HandProfile {
  if (all.length === 0) return profileOf('regular', handicap);
  const releases = all.slice(-BLOCKS_REMEMBERED);
  const mending = mendingOf(releases);
  const fitted = fitSkill(
    releases.map(({ toSteady, offAim, ...timing }) => ({
      ...timing,
      offAim: { x: offAim.x - mending * toSteady.x, z: offAim.z - mending * toSteady.z },
    })),
  );
  const trust = all.length / (all.length + BLOCKS_ASSUMED);
  const learnt = (key: keyof typeof fitted) =>
    SKILLS.regular[key] + trust * (fitted[key] - SKILLS.regular[key]);
  const hovers = releases.map(({ hovered }) => hovered);
  return {
    skill: {
      ...fitted,
      aimError: learnt('aimError'),
      timingError: learnt('timingError'),
      anticipation: learnt('anticipation'),
      releaseError: learnt('releaseError'),
    },
    handicap,
    mending,
    lingering: trust * Math.max(0, percentile(hovers, 50) - USUAL_HOVER),
  };
}
