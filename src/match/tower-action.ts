import { profileOf } from '../hands/profile';
import { simulatedHand } from '../hands/simulated-hand';
import type { Pose } from '../physics/block';
import { Jolt } from '../physics/jolt';
import type { TowerMotion } from '../physics/motion';
import { Placement } from '../physics/placement';
import type { TowerSettings } from '../physics/preset';
import { ordersFor, type Placing } from '../risk/imagined-block';
import type { Seat, TowerDecision } from '../rules/core/contract';
import { createRandom, nextFraction, pick } from '../rules/core/random';
import type { TowerAction } from './match-state';
import { seedFor } from './seeds';
import type { MatchSetup } from './setup';

/** The tower at one point of a game. */
export interface TowerMoment {
  readonly setup: MatchSetup;
  readonly settings: TowerSettings;
  readonly tower: readonly Pose[];
  readonly movesMade: number;
}

/** What answers the rules when they ask for a block. */
export type Stacker = (
  moment: TowerMoment,
  seat: Seat,
  placing?: Placing,
) => Pick<TowerAction, 'motion' | 'hand'>;

/** A person's hand or a simulated one, in the real physics. */
export const stackByHand: Stacker = ({ setup, settings, tower, movesMade }, seat, placing) => {
  const { hand, handicap } = setup.seats[seat]!;
  const seed = seedFor('sway', setup, movesMade);
  const motion = new Placement({ settings, tower, handicap, seed });
  if (!hand) return { motion, hand: null };
  const orders = placing && ordersFor(settings, tower, { hand: profileOf(hand), placing });
  return { motion, hand: simulatedHand(hand, seedFor('hand', setup, movesMade), orders) };
};

export function beginStacking(
  moment: TowerMoment,
  { seat, block, of }: TowerDecision,
  stacker: Stacker,
  placing?: Placing,
): TowerAction {
  const { motion, hand } = stacker(moment, seat, placing);
  const assisted = hand !== null && moment.setup.seats[seat]!.player === 'human';
  // On the bare table, one spot is as good as another.
  const wantsPlacing = assisted && !placing && moment.tower.length > 0;
  return { type: 'stack', seat, block, of, motion, hand, placing, wantsPlacing, fallen: false };
}

/** The share of bumps that can be put down to a waiting seat. */
const TRACEABLE = 0.5;

/** Now and then, if the preset has bumps: a jolt from one of these seats or from nowhere. */
export function maybeBump(moment: TowerMoment, bystanders: readonly Seat[]): TowerAction | null {
  const { setup, settings, tower, movesMade } = moment;
  const { chance, strength } = setup.preset.bumps;
  const random = createRandom(seedFor('bump', setup, movesMade));
  if (bystanders.length === 0 || tower.length === 0 || nextFraction(random) >= chance) return null;

  const seat = nextFraction(random) < TRACEABLE ? pick(random, bystanders) : null;
  const bearing = nextFraction(random);
  const motion: TowerMotion = new Jolt({ settings, tower, strength, bearing });
  return {
    type: 'bump',
    seat,
    block: 0,
    of: 0,
    motion,
    hand: null,
    wantsPlacing: false,
    fallen: false,
  };
}
