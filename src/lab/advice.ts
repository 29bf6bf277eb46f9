// A first recommendation for the hands at a table. It comes from the risk of each block, with no tower
// built and no game played, so it is ready at once.

import { HANDICAP_NAMES, HANDICAPS, type HandicapName } from '../hands/handicaps';
import { profileOf } from '../hands/profile';
import type { Skill } from '../hands/skill';
import type { Shape } from '../physics/block';
import { settingsFor, type TowerSettings } from '../physics/preset';
import { PRESET_NAMES, PRESETS, type PresetName } from '../physics/presets';
import { startingTower } from '../physics/starting-tower';
import { BLOCKS_IN_BOX } from '../physics/units';
import { blockRisks } from '../risk/risk';
import { RULEBOOK_BAND } from './statistics';

/** How one seat stacks. Only a person's help is open to advice. */
export interface SeatedHand {
  readonly skill: Skill;
  readonly help: HandicapName;
  readonly isPerson: boolean;
}

/** A hand this many blocks behind another is as good as level with it. */
const KEEPING_UP = 0.75;

/** The mean height at which a tower falls, if these hands add a block in turn. */
export function expectedHeight(settings: TowerSettings, hands: readonly SeatedHand[]): number {
  const start = startingTower(settings);
  const profiles = hands.map(({ skill, help }) => profileOf(skill, HANDICAPS[help]));
  const blocks = Array.from({ length: BLOCKS_IN_BOX - start.length }, (_, block) => ({
    hand: profiles[block % profiles.length]!,
  }));
  let [standing, height] = [1, start.length + 1];
  for (const risk of blockRisks(settings, start, blocks)) height += standing *= 1 - risk;
  return height;
}

/** Of two that are as near, the earlier. */
function nearestTo<T>(target: number, items: readonly T[], figureOf: (item: T) => number): T {
  const misses = items.map((item) => Math.abs(figureOf(item) - target));
  return items[misses.indexOf(Math.min(...misses))]!;
}

/** Gives each person the help that brings them nearest to the steadiest hand at the table. */
export function levelled(settings: TowerSettings, hands: readonly SeatedHand[]): SeatedHand[] {
  const alone = (hand: SeatedHand, help: HandicapName = 'none') =>
    expectedHeight(settings, [{ ...hand, help }]);
  // An expert bot was seated to be hard to beat, so no bot sets the par above the regular hand's.
  const regular = alone({ ...hands[0]!, skill: profileOf('regular').skill });
  const par = Math.max(
    ...hands.map((hand) => Math.min(alone(hand), hand.isPerson ? Infinity : regular)),
  );
  return hands.map((hand) => {
    if (!hand.isPerson) return hand;
    if (alone(hand) >= par - KEEPING_UP) return { ...hand, help: 'none' };
    return { ...hand, help: nearestTo(par, HANDICAP_NAMES, (help) => alone(hand, help)) };
  });
}

/** The built-in preset on which these hands' towers fall nearest the middle of the rulebook's band. */
export function presetFor(shape: Shape, hands: readonly SeatedHand[]): PresetName {
  return nearestTo(
    (RULEBOOK_BAND.low + RULEBOOK_BAND.high) / 2,
    PRESET_NAMES.filter((name) => PRESETS[name][shape]),
    (name) => expectedHeight(settingsFor(PRESETS[name], shape)!, hands),
  );
}

/** From no help to the most. Each step gives one more level to the people who are then shakiest. */
export function stepsOfHelp(settings: TowerSettings, hands: readonly SeatedHand[]): SeatedHand[][] {
  const more = ({ help, isPerson }: SeatedHand) =>
    isPerson ? HANDICAP_NAMES[HANDICAP_NAMES.indexOf(help) + 1] : undefined;
  let step = hands.map((hand): SeatedHand => (hand.isPerson ? { ...hand, help: 'none' } : hand));
  const steps = [step];
  while (step.some(more)) {
    const heights = step.map((hand) => (more(hand) ? expectedHeight(settings, [hand]) : Infinity));
    const behind = Math.min(...heights) + KEEPING_UP;
    step = step.map((hand, seat) =>
      heights[seat]! < behind ? { ...hand, help: more(hand)! } : hand,
    );
    steps.push(step);
  }
  return steps;
}
