// A whole game on the odds with no match around it, which is several times quicker.

import { profileOf } from '../../src/hands/profile';
import { startingTower } from '../../src/physics/starting-tower';
import { ROUGH_LANDINGS } from '../../src/risk/landing';
import { blockRisks, imagineBlock } from '../../src/risk/risk';
import { deciderOf } from '../../src/rules/carbon/decider';
import { nextFraction, nextIndex } from '../../src/rules/core/random';

const RUN_LENGTH = 16;
const HANDS = {
  novice: profileOf('novice'),
  regular: profileOf('regular'),
  expert: profileOf('expert'),
};

/** `riskOn(tower)` is what every seat is told, as they all stack with this hand. */
export function towerFor(settings, level) {
  const block = { hand: HANDS[level] };
  const runOn = (tower) =>
    blockRisks(settings, tower, Array(RUN_LENGTH).fill(block), ROUGH_LANDINGS);
  const start = startingTower(settings);
  const fresh = runOn(start);
  const known = new WeakMap([[start, fresh]]);
  return {
    start,
    riskOn(tower) {
      const own = known.get(tower) ?? known.set(tower, runOn(tower)).get(tower);
      return { own, next: own, fresh };
    },
    stack(tower, random) {
      const seeds = { hand: nextIndex(random, 2 ** 32), sway: nextIndex(random, 2 ** 32) };
      const { risk, blocks } = imagineBlock(settings, tower, block, seeds);
      return nextFraction(random) < risk
        ? { outcome: 'collapsed', why: null }
        : { outcome: 'stood', blocks };
    },
  };
}

/** Every step from this state to the game's end. `choose(view, state)` gives a seat's move. */
export function* stepsFrom(rules, state, tower, choose, random) {
  while (state.phase.step !== 'over') {
    const seat = deciderOf(state);
    const step =
      state.phase.step === 'stacking'
        ? rules.tower.apply(state, { type: 'stack', seat, ...tower.stack(state.tower, random) })
        : rules.apply(state, choose(rules.view(state, seat), state));
    yield { before: state, ...step };
    state = step.state;
  }
}
