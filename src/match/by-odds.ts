import type { Odds } from '../hands/odds';
import { highestPoint, orientation, standingHeight, type Pose } from '../physics/block';
import type { TowerMotion, Verdict } from '../physics/motion';
import { ORIGIN } from '../physics/plane';
import { createRandom, nextFraction } from '../rules/core/random';
import { seedFor } from './seeds';
import type { Stacker } from './tower-action';

/** A motion that gives its verdict at the first step. */
function foregone(poses: readonly Pose[], verdict: Verdict): TowerMotion {
  let given = false;
  return {
    tower: poses.slice(0, -1),
    poses,
    held: null,
    impacts: [],
    quiet: true,
    tableShift: ORIGIN,
    get phase() {
      return given ? 'over' : 'settling';
    },
    get verdict() {
      return given ? verdict : null;
    },
    step() {
      given = true;
    },
  };
}

/** Draws each block's fate from its seat's measured odds. For long simulations, never for play. */
export function stackByOdds(oddsBySeat: readonly Odds[]): Stacker {
  return ({ setup, settings, tower, movesMade }, seat) => {
    const face = settings.shape === 'hex' && settings.faces === 'upright' ? 'upright' : 'flat';
    const y = highestPoint(settings, tower.slice(-1)) + standingHeight(settings, face) / 2;
    const blocks: Pose[] = [...tower, [0, y, 0, ...orientation(face, 0)]];
    const draw = nextFraction(createRandom(seedFor('odds', setup, movesMade)));
    const verdict: Verdict =
      draw < oddsBySeat[seat]![tower.length]!
        ? {
            outcome: 'collapsed',
            why: { cause: 'missed', joint: tower.length, height: blocks.length },
          }
        : { outcome: 'stood', blocks };
    return { motion: foregone(blocks, verdict), hand: null };
  };
}
