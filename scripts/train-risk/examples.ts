// Blocks placed in the real physics, by all kinds of hands on all kinds of towers.

import { randomSettings } from '../../bench/random-settings';
import { HAND_LEVELS } from '../../src/hands/hand';
import { HANDICAPS } from '../../src/hands/handicaps';
import { simulatedHand } from '../../src/hands/simulated-hand';
import { SKILLS } from '../../src/hands/skill';
import { playToVerdict } from '../../src/lab/trial';
import { SHAPES } from '../../src/physics/block';
import { Placement } from '../../src/physics/placement';
import { NO_HANDICAP, settingsFor } from '../../src/physics/preset';
import { PRESET_NAMES, PRESETS } from '../../src/physics/presets';
import { startingTower } from '../../src/physics/starting-tower';
import { BLOCKS_IN_BOX } from '../../src/physics/units';
import { createRandom, deriveSeed, nextFraction, pick } from '../../src/rules/core/random';

const HANDICAP_MIX = [NO_HANDICAP, NO_HANDICAP, ...Object.values(HANDICAPS)];
/** Near a fall there is most to learn, so a tower that fell is tried again, up to so many falls. */
const FALLS_A_TOWER = 3;
/** How far from the middle a wilful hand may aim, in widths along each axis. */
const WILDEST_AIM = 0.25;

function drawSettings(random) {
  const kind = nextFraction(random);
  if (kind < 0.6) return randomSettings(random);
  const preset = PRESETS[kind < 0.85 ? 'standard' : pick(random, PRESET_NAMES)];
  return settingsFor(preset, pick(random, SHAPES)) ?? drawSettings(random);
}

function wilfulOrders(random, { home, faces }) {
  const off = () => WILDEST_AIM * (nextFraction(random) - nextFraction(random));
  return {
    aim: { x: home.x + off(), z: home.z + off() },
    face: pick(random, faces),
    yaw: nextFraction(random) < 0.3 ? 180 * nextFraction(random) : 0,
  };
}

/** Every block that was tried on one tower. */
export function examplesFrom(towerSeed) {
  const random = createRandom(towerSeed);
  const settings = drawSettings(random);
  const skill = SKILLS[pick(random, [...HAND_LEVELS, 'regular'])];
  const handicap = pick(random, HANDICAP_MIX);
  const wilfulness = pick(random, [0, 0, 0.3]);
  const examples = [];
  let tower = startingTower(settings);
  for (let falls = 0; falls < FALLS_A_TOWER && tower.length < BLOCKS_IN_BOX;) {
    const seed = deriveSeed(towerSeed, examples.length);
    const motion = new Placement({ settings, tower, handicap, seed });
    const orders = nextFraction(random) < wilfulness ? wilfulOrders(random, motion.held) : {};
    const verdict = playToVerdict({ motion, hand: simulatedHand(skill, seed, orders) });
    examples.push({ settings, tower, hand: { skill, handicap }, seed, orders, verdict });
    if (verdict.outcome === 'stood') tower = verdict.blocks;
    else falls++;
  }
  return examples;
}
