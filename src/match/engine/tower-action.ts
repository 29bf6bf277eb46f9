import { profileOf } from '../../hands/profile';
import type { Pose } from '../../physics/block';
import type { Collapse } from '../../physics/motion';
import type { Handicap, TowerSettings } from '../../physics/preset';
import { ordersFor, type Placing } from '../../risk/imagined-block';
import type { BlockTwist, Seat, TowerDecision, TowerMove } from '../../rules/core/contract';
import { createRandom, nextFraction, pick } from '../../rules/core/random';
import { LENT_HAND } from '../seat';
import type { MatchSetup } from '../setup';
import { startScript, type TowerAction, type TowerScript } from '../tower-script';
import { isTowerMove, type MatchRecord } from './record';
import { seedFor } from './seeds';

/** The tower at one point of a game. */
export interface TowerMoment {
  readonly setup: MatchSetup;
  readonly settings: TowerSettings;
  readonly tower: readonly Pose[];
  readonly movesMade: number;
}

/** The settings for one block. A handicap that slows the lowering stretches the clock as much. */
export function twisted(
  settings: TowerSettings,
  twist: BlockTwist | undefined,
  { slowness }: Handicap,
): TowerSettings {
  if (!twist) return settings;
  const { face = settings.faces, seconds, swayTimes = 1 } = twist;
  const { sway, swayPerBlock, timeLimit } = settings;
  return {
    ...settings,
    faces: face,
    sway: sway * swayTimes,
    swayPerBlock: swayPerBlock * swayTimes,
    timeLimit: seconds ? Math.min(seconds / (1 - slowness), timeLimit ?? Infinity) : timeLimit,
  };
}

/** What answers the rules when they ask for a block. */
export type Stacker = (moment: TowerMoment, seat: Seat, placing?: Placing) => TowerScript;

/** A person's hand or a simulated one, in the real physics. */
export const stackByHand: Stacker = ({ setup, settings, tower, movesMade }, seat, placing) => {
  const { hand: own, skill, handicap } = setup.seats[seat]!;
  const level = skill ?? own ?? (placing ? LENT_HAND : null);
  const hand = level && {
    level,
    seed: seedFor('hand', setup, movesMade),
    orders: placing && ordersFor(settings, tower, { hand: profileOf(level), placing }),
  };
  const seed = seedFor('sway', setup, movesMade);
  return { type: 'block', setup: { settings, tower, handicap, seed }, hand };
};

function towerActionOf(type: TowerMove['type'], seat: Seat | null, script: TowerScript) {
  const idle = { block: 0, of: 0, wantsPlacing: false, fallen: false };
  return { type, seat, script, ...startScript(script), ...idle };
}

export function beginStacking(
  moment: TowerMoment,
  { seat, block, of }: TowerDecision,
  stacker: Stacker,
  placing?: Placing,
): TowerAction {
  const action = towerActionOf('stack', seat, stacker(moment, seat, placing));
  const assisted = action.hand !== null && moment.setup.seats[seat]!.player === 'human';
  // On the bare table, one spot is as good as another.
  const wantsPlacing = assisted && !placing && moment.tower.length > 0;
  return { ...action, block, of, placing, wantsPlacing };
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
  return towerActionOf('bump', seat, {
    type: 'jolt',
    setup: { settings, tower, strength, bearing },
  });
}

/** The collapse that a game was left in the middle of, or `null` if it was not. */
export function unseenCollapse(
  settings: TowerSettings,
  { moves, wreck }: MatchRecord,
): TowerAction | null {
  const move = moves.at(-1);
  if (!wreck || !move || !isTowerMove(move) || move.outcome !== 'collapsed') return null;
  const { type, seat } = move;
  // The rules hand back exactly the reason that they were given.
  const why = move.why as Collapse | null;
  if (why?.height !== wreck.built.length || why.height !== wreck.falling.length) return null;
  const tower = type === 'stack' ? wreck.built.slice(0, -1) : wreck.built;
  const verdict = { outcome: 'collapsed', why } as const;
  const script = { type: 'wreck', settings, tower, poses: wreck.falling, verdict } as const;
  return { ...towerActionOf(type, seat, script), fallen: true };
}
