import { Quaternion, Vec3 } from 'cannon-es';
import { FACES, highestPoint, orientation, standingHeight, type Face, type Pose } from './block';
import type { GripTarget } from './grip';
import type { Controls, HeldBlock } from './motion';
import { between, ORIGIN, withinReach, type Point } from './plane';
import type { Handicap, TowerSettings } from './preset';
import { balancePoint, centreOf, middleOfTop } from './statics';
import { Sway, widestSway } from './sway';
import { cosTurns, sinTurns } from './turns';
import { TICK_SECONDS, ticksIn } from './units';

/** The air under a hovering block: enough to flip it in. */
export const HOVER_GAP = 0.5;
/** How far below the top the hand will push, and so how hard it comes to press. */
const DEEPEST_PRESS = 0.3;
/** A release counts once the block has come down this far. */
const COMMITTED_DESCENT = 0.12;

/** In widths a second. */
const LOWERING_SPEED = 1;
const LIFTING_SPEED = 3;

/** How far from the top the hand may aim, and how far a first block may be from the middle. */
export const REACH = 1.2;
/** A new block appears this far off, so that it has to be aimed. */
const ARRIVAL_OFFSET = 0.4;

/** Nobody may steady the tower: the hand lets go once it has touched for this long in all. */
export const LONGEST_TOUCH_TICKS = ticksIn(0.5);

export interface HandSetup {
  readonly settings: TowerSettings;
  readonly tower: readonly Pose[];
  readonly handicap: Handicap;
  /** Sets where in its cycle the sway begins, and from which side the block arrives. */
  readonly seed: number;
}

/** In widths a second. */
export function loweringSpeed({ slowness }: Handicap): number {
  return LOWERING_SPEED * (1 - slowness);
}

/** The faces that a block may be put on. It arrives on the first. */
export function allowedFaces({ shape, faces }: TowerSettings): readonly Face[] {
  if (shape === 'cube') return ['flat'];
  return faces === 'any' ? FACES : [faces];
}

export function sameControls(a: Controls, b: Controls): boolean {
  const sameAim = a.aim.x === b.aim.x && a.aim.z === b.aim.z;
  return sameAim && a.yaw === b.yaw && a.face === b.face && a.grip === b.grip;
}

/** Turns the controls, tick by tick, into where the block should be and when it is let go. */
export class Hand {
  readonly target: GripTarget = {
    position: new Vec3(),
    velocity: new Vec3(),
    rotation: new Quaternion(),
  };
  /** The height of the top of the tower. */
  readonly top: number;
  /** The controls in force: what was last asked for, cut down to what is allowed. */
  controls: Controls;

  private readonly setup: HandSetup;
  private readonly sway: Sway;
  private readonly faces: readonly Face[];
  private readonly home: Point;
  private readonly balance: Point;
  private readonly loweringSpeed: number;
  private tick = 0;
  /** Counted from the first input, so that nobody pays for reading the screen. */
  private hoverTicks = 0;
  private touchTicks = 0;
  private descent = 0;
  /** Where the sway has taken the hand. */
  private offset = ORIGIN;

  constructor(setup: HandSetup) {
    const { settings, tower, handicap, seed } = setup;
    this.setup = setup;
    this.top = highestPoint(settings, tower);
    this.sway = new Sway(seed);
    this.faces = allowedFaces(settings);
    this.home = middleOfTop(settings, tower) ?? ORIGIN;
    this.balance = tower[0] ? balancePoint(this.home, centreOf(tower[0])) : ORIGIN;
    this.loweringSpeed = loweringSpeed(handicap);
    const side = seed * Math.SQRT2;
    const aim = {
      x: this.home.x + ARRIVAL_OFFSET * cosTurns(side),
      z: this.home.z + ARRIVAL_OFFSET * sinTurns(side),
    };
    this.controls = { aim, yaw: 0, face: this.faces[0]!, grip: 'hover' };
    this.moveTarget();
    this.turnTarget();
  }

  /** Where the block is when it first appears. */
  get firstPose(): Pose {
    const { position: p, rotation: q } = this.target;
    return [p.x, p.y, p.z, q.x, q.y, q.z, q.w];
  }

  /** Takes one tick's controls, and says whether the hand still holds the block. */
  advance(asked: Controls | undefined, touching: boolean): boolean {
    const controls = asked ? this.allow(asked) : this.controls;
    const { controls: last, offset: lastOffset, descent: lastDescent } = this;
    if (this.hoverTicks > 0 || !sameControls(controls, last)) this.hoverTicks++;
    if (touching) this.touchTicks++;
    this.tick++;
    this.controls = controls;
    if (controls.grip === 'release' || this.touchTicks >= LONGEST_TOUCH_TICKS) return false;
    if (this.ticksLeft === 0) return false;

    const speed = controls.grip === 'lower' ? this.loweringSpeed : -LIFTING_SPEED;
    this.descent = Math.max(
      0,
      Math.min(HOVER_GAP + DEEPEST_PRESS, this.descent + speed * TICK_SECONDS),
    );
    this.moveTarget();
    if (controls.yaw !== last.yaw || controls.face !== last.face) this.turnTarget();
    const { offset } = this;
    const { velocity } = this.target;
    velocity.set(offset.x - lastOffset.x, lastDescent - this.descent, offset.z - lastOffset.z);
    velocity.scale(1 / TICK_SECONDS, velocity);
    return true;
  }

  /** `gap` and `touching` are the real block's, which trails the hand a little. */
  describe(gap: number, touching: boolean): HeldBlock {
    return {
      controls: this.controls,
      faces: this.faces,
      home: this.home,
      reach: REACH,
      balance: this.balance,
      sway: this.sway.radius(this.tick, this.widestSway),
      widestSway: this.widestSway,
      ticksToCalm: this.sway.ticksToCalm(this.tick),
      gap,
      ticksToTouch: ticksIn(gap / this.loweringSpeed),
      touching,
      ticksLeft: this.ticksLeft,
    };
  }

  private get widestSway(): number {
    const { settings, handicap, tower } = this.setup;
    return widestSway({ settings, handicap, height: tower.length }, this.hoverTicks);
  }

  private get ticksLeft(): number | null {
    const { timeLimit } = this.setup.settings;
    return timeLimit === null ? null : Math.max(0, ticksIn(timeLimit) - this.hoverTicks);
  }

  private allow({ aim, yaw, face, grip }: Controls): Controls {
    const committed = this.descent >= COMMITTED_DESCENT;
    return {
      aim: withinReach(aim, this.home, REACH),
      yaw,
      face: !committed && this.faces.includes(face) ? face : this.controls.face,
      grip: grip === 'release' && !committed ? 'hover' : grip,
    };
  }

  private moveTarget(): void {
    const { settings, tower, handicap } = this.setup;
    const { aim, face } = this.controls;
    this.offset = this.sway.offset(this.tick, this.widestSway);
    const { x, z } = between(aim, this.balance, tower.length > 0 ? handicap.centring : 0);
    const y = this.top + HOVER_GAP - this.descent + standingHeight(settings, face) / 2;
    this.target.position.set(x + this.offset.x, y, z + this.offset.z);
  }

  private turnTarget(): void {
    this.target.rotation.set(...orientation(this.controls.face, this.controls.yaw));
  }
}
