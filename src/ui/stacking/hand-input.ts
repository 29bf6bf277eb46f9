import type { Controls, HeldBlock } from '../../physics/motion';
import { withinReach, type Point } from '../../physics/plane';
import { stepSeenFrom } from '../../scene/bearing';

/** What is holding the block down: a pointer's id, or a key. */
type Holder = number | 'key';

/** Degrees for one press or one notch of the wheel. Four bring a hexagon round, and six a cube. */
export const TURN_STEP = 15;

/**
 * What a person is asking of the hand, for one block. The next block gets a new one, so a button
 * that is still held from this block means nothing to it.
 */
export class HandInput {
  /** The last press was too short to bring the block down. */
  slipped = false;
  readonly #start: HeldBlock;
  #controls: Controls;
  #holder: Holder | null = null;

  constructor(held: HeldBlock) {
    this.#start = held;
    // A block may be taken over part of the way down, when no finger is on it any more.
    this.#controls = { ...held.controls, grip: 'hover' };
  }

  get controls(): Controls {
    return this.#controls;
  }

  get reach(): number {
    return this.#start.reach;
  }

  isHeldBy(holder: Holder): boolean {
    return this.#holder === holder;
  }

  /** Aims at an offset from the middle of the top face, as the camera sees it. */
  aimAt(bearing: number, offset: Point): void {
    this.aim(stepSeenFrom(bearing, this.#start.home, offset));
  }

  nudge(bearing: number, step: Point): void {
    this.aim(stepSeenFrom(bearing, this.#controls.aim, step));
  }

  /** Anticlockwise, seen from above. */
  turn(degrees: number): void {
    this.#change({ yaw: this.#controls.yaw + degrees });
  }

  flip(): void {
    const face = this.#start.faces.find((other) => other !== this.#controls.face);
    if (face && this.#controls.grip === 'hover') this.#change({ face });
  }

  press(holder: Holder): void {
    if (this.#controls.grip !== 'hover') return;
    this.#holder = holder;
    this.slipped = false;
    this.#change({ grip: 'lower' });
  }

  /** Only what began the lowering can let the block go. */
  release(holder: Holder): void {
    if (!this.isHeldBy(holder)) return;
    this.#holder = null;
    this.#change({ grip: 'release' });
  }

  /** Takes the block back up, and says whether it was on its way down. */
  lift(): boolean {
    if (this.#holder === null) return false;
    this.#holder = null;
    this.#change({ grip: 'hover' });
    return true;
  }

  /** To be called after each tick that leaves the block in the hand. */
  stillHeld(): void {
    if (this.#controls.grip !== 'release') return;
    this.slipped = true;
    this.#change({ grip: 'hover' });
  }

  aim(point: Point): void {
    this.#change({ aim: withinReach(point, this.#start.home, this.#start.reach) });
  }

  #change(change: Partial<Controls>): void {
    this.#controls = { ...this.#controls, ...change };
  }
}
