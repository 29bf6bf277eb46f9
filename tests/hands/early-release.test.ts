import { expect, test } from 'vitest';
import { simulatedHand } from '../../src/hands/simulated-hand';
import { skillOf } from '../../src/hands/skill';
import { towerSettingsOf } from '../../src/match/engine/opening';
import { Placement } from '../../src/physics/placement';
import { ticksIn } from '../../src/physics/units';
import { setupFor } from '../staged-games';

test('a hand that lets go too early for it to count lowers the block after all', () => {
  const setup = setupFor(['human', 'human']);
  const [settings, { handicap }] = [towerSettingsOf(setup), setup.seats[0]];
  const motion = new Placement({ settings, tower: [], handicap, seed: 1 });
  // It lets go half a second before the block would touch, which is as it begins to lower it.
  const hasty = { ...skillOf('regular'), reactionLag: 0.5, anticipation: 2, releaseError: 0 };
  const hand = simulatedHand(hasty, 1);
  for (let tick = 0; tick < ticksIn(20) && !motion.verdict; tick++) {
    motion.step(motion.held ? hand(motion) : undefined);
  }
  expect(motion.verdict?.outcome).toBe('stood');
});
