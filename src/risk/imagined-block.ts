// One block as it is imagined: where it is meant to go, where it lands, and whether the tower holds.

import type { HandProfile } from '../hands/profile';
import type { Orders } from '../hands/simulated-hand';
import { orientation, type Face, type Pose } from '../physics/block';
import { allowedFaces } from '../physics/hand';
import { between, distance, ORIGIN, type Point } from '../physics/plane';
import type { TowerSettings } from '../physics/preset';
import { widestSway } from '../physics/sway';
import { GRAVITY } from '../physics/units';
import { Column } from './column';
import { fallFeatures } from './fall-features';
import type { Landing } from './landing';
import { balanceOf, homeOf, nastySpot, steadySpot } from './spots';
import { stanceOf, type Stance } from './stance';

/** What a stacker chooses about one block. What is left out is up to the hand's habit. */
export interface Placing {
  /** From 1, on the spot that steadies the tower most, through 0, to -1 on the nastiest. */
  readonly mending?: number;
  /** In place of that: where a person's controls aim, which leaves no error of judgement. */
  readonly aim?: Point;
  readonly face?: Face;
  readonly yaw?: number;
}

export interface PlannedBlock {
  readonly hand: HandProfile;
  readonly placing?: Placing;
  /** In a run of blocks: this one's own, if a twist has changed them. */
  readonly settings?: TowerSettings;
}

export function stanceFor(settings: TowerSettings, { placing }: PlannedBlock): Stance {
  const faces = allowedFaces(settings);
  const face = faces.find((each) => each === placing?.face) ?? faces[0]!;
  return stanceOf(settings, [0, 0, 0, ...orientation(face, placing?.yaw ?? 0)]);
}

/** The spot that the hand means. */
function markOf(column: Column, { hand, placing }: PlannedBlock): Point {
  if (placing?.aim) return placing.aim;
  const habit = between(homeOf(column), balanceOf(column), hand.skill.balancing);
  const mending = placing?.mending ?? hand.mending ?? 0;
  if (mending === 0) return habit;
  return between(habit, (mending > 0 ? steadySpot : nastySpot)(column), Math.abs(mending));
}

/** What to tell a simulated hand, so that it tries for this block. */
export function ordersFor(
  settings: TowerSettings,
  tower: readonly Pose[],
  block: PlannedBlock,
): Orders {
  const face = block.placing?.face;
  return { aim: markOf(new Column(settings, tower), block), ...(face && { face }) };
}

/** At a friction of 1, a hand that moves faster than this drags its block. Fitted to the physics. */
const DRAGGING_SPEED = 1.5;

/** How far a block goes on after the touch, dragged and then skidding, in seconds at its speed. */
function slideSeconds(speed: number, friction: number, touchSeconds: number): number {
  const dragged = Math.max(0, 1 - (DRAGGING_SPEED * friction) / Math.max(speed, 1e-9));
  return dragged * touchSeconds + speed / (2 * friction * GRAVITY);
}

/** Adds the block to the column as it would land, and fills in the features of that moment. */
export function land(
  column: Column,
  settings: TowerSettings,
  block: PlannedBlock & { readonly stance: Stance },
  landing: Landing,
  features: Float64Array,
): void {
  const { handicap } = block.hand;
  const { height } = column;
  const { offAim, offset, velocity, hoverTicks } = landing;
  const mark = markOf(column, block);
  const aim = block.placing?.aim ?? { x: mark.x + offAim.x, z: mark.z + offAim.z };
  const helped = height > 0 && handicap.centring > 0;
  const { x, z } = helped ? between(aim, balanceOf(column), handicap.centring) : aim;
  const sway = widestSway({ settings, handicap, height }, hoverTicks);
  const moving = { x: sway * velocity.x, z: sway * velocity.z };
  const slide = slideSeconds(distance(ORIGIN, moving), settings.friction, landing.touchSeconds);
  column.add(
    x + sway * offset.x + slide * moving.x,
    z + sway * offset.z + slide * moving.z,
    block.stance,
  );
  fallFeatures(column, landing, moving, settings.friction, features);
}
