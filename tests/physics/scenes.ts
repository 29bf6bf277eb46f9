import { Placement } from '../../src/physics/placement';
import { NO_HANDICAP, settingsFor } from '../../src/physics/preset';
import { PRESETS } from '../../src/physics/presets';
import { buildTower } from '../../src/physics/scripted-tower';
import { startingTower } from '../../src/physics/starting-tower';
import { GRAVITY } from '../../src/physics/units';

export const STANDARD = settingsFor(PRESETS.standard, 'hex');

/** No sway and a rigid table, so that a test decides where a block goes. */
export const STEADY = { ...STANDARD, sway: 0, swayPerBlock: 0, tableSoftness: 0 };

export function script(blocks, materials = {}) {
  const defaults = { x: 0, z: 0, yaw: 0, face: 'flat', drop: 0.005, vx: 0 };
  return { ...STEADY, ...materials, blocks: blocks.map((block) => ({ ...defaults, ...block })) };
}

/** The resting poses of flat blocks at these distances along x. */
export function towerAt(...offsets) {
  return buildTower(script(offsets.map((x) => ({ x })))).poses;
}

export function column(height, settings = STEADY) {
  return startingTower({ ...settings, start: Array(height).fill('flat') });
}

export function placement({
  settings = STEADY,
  tower = column(3),
  handicap = NO_HANDICAP,
  seed = 1,
} = {}) {
  return new Placement({ settings, tower, handicap, seed });
}

/** Holds some controls for a number of ticks, or until a condition holds. */
export function work(motion, controls, until) {
  const done = typeof until === 'number' ? (ticks) => ticks >= until : () => until(motion);
  let ticks = 0;
  for (; !done(ticks); ticks++) {
    if (ticks > 5000) throw new Error('The condition never came.');
    motion.step(motion.held ? { ...motion.held.controls, ...controls } : undefined);
  }
  return ticks;
}

export const touching = (motion) => motion.held.touching;
export const judged = (motion) => motion.verdict !== null;

/** Aims, lowers, lets go at the touch, and waits for the verdict. */
export function putDown(motion, controls) {
  work(motion, controls, 60);
  work(motion, { grip: 'lower' }, ({ held }) => held.touching || held.gap === 0);
  work(motion, { grip: 'release' }, judged);
  return motion.verdict;
}

export function furthestMoved(before, after) {
  return Math.max(
    0,
    ...before.map((pose, i) => Math.hypot(...[0, 1, 2].map((k) => after[i][k] - pose[k]))),
  );
}

export function energyOf(world) {
  return world.blocks.reduce(
    (sum, { position, velocity, quaternion, angularVelocity, inertia }) => {
      const spin = quaternion.conjugate().vmult(angularVelocity);
      return (
        sum + GRAVITY * position.y + (velocity.lengthSquared() + spin.dot(spin.vmul(inertia))) / 2
      );
    },
    0,
  );
}

export function deepestOverlap(world) {
  return -Math.min(
    0,
    ...world.manifolds.flatMap(({ points, count }) => points.slice(0, count).map(({ gap }) => gap)),
  );
}
