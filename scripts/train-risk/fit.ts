import { Column } from '../../src/risk/column';
import { FEATURE_COUNT } from '../../src/risk/fall-features';
import { land, stanceFor } from '../../src/risk/imagined-block';
import { landingOf } from '../../src/risk/landing';
import { logistic } from '../../src/risk/network';
import { shuffled } from '../../src/rules/core/random';
import { forward, nudge, untaught } from '../fit-network';

const HIDDEN_UNITS = 16;
const PASSES = 120;
const FIRST_RATE = 0.015;

/** The features of a block as it landed with its own errors, and whether the tower fell. */
export function lessonOf({ settings, tower, hand, seed, orders, verdict }) {
  const landing = landingOf(settings, hand, { hand: seed, sway: seed });
  const { offAim } = landing;
  const aim = orders.aim && { x: orders.aim.x + offAim.x, z: orders.aim.z + offAim.z };
  const block = { hand, placing: { ...orders, aim } };
  const features = new Float64Array(FEATURE_COUNT);
  const stance = stanceFor(settings, block);
  land(new Column(settings, tower), settings, { ...block, stance }, landing, features);
  return { features, target: Number(verdict.outcome === 'collapsed') };
}

const hidden = new Float64Array(HIDDEN_UNITS);
const missOf = (network, { features, target }) =>
  target - logistic(forward(network, features, hidden));

export function fit(lessons, random) {
  const network = untaught(FEATURE_COUNT, HIDDEN_UNITS, random);
  for (let pass = 0; pass < PASSES; pass++) {
    const rate = FIRST_RATE * (1 - pass / PASSES) ** 2;
    for (const lesson of shuffled(random, lessons)) {
      nudge(network, lesson.features, hidden, rate * missOf(network, lesson));
    }
  }
  return network;
}

export function errorOn(network, lessons) {
  return lessons.reduce((sum, lesson) => sum + missOf(network, lesson) ** 2, 0) / lessons.length;
}
