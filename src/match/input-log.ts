// What a person has done with the block that has no verdict yet. The physics repeats exactly, so
// working the same controls again brings back the block, the tower and every velocity.

import { ReleaseRecorder, type Release } from '../hands/fit-hand';
import { sameControls } from '../physics/hand';
import type { Controls, TowerMotion } from '../physics/motion';
import { ticksIn } from '../physics/units';

/** The controls from the block's arrival on, each for as long as it stayed the same. */
export type InputLog = readonly (Controls & { readonly ticks: number })[];

/** A block that is held for longer is not followed, so that opening a save stays quick. */
export const LONGEST_INPUT_TICKS = ticksIn(300);

const CHECKPOINT_TICKS = ticksIn(1);

export function ticksOf(handwork: InputLog): number {
  return handwork.reduce((sum, { ticks }) => sum + ticks, 0);
}

/** A block catches up with the hand within this time, and keeps next to no trace of its way there. */
const CATCH_UP_TICKS = ticksIn(0.25);

/**
 * A short log with the same ending. It keeps the wait before the first touch of the controls, from
 * which the sway grows, and the block's last way down. In between, the hand hovers in one place.
 */
export function abridged(log: InputLog): InputLog {
  const descent = log.findLastIndex(({ grip }) => grip === 'hover') + 1;
  let kept = descent;
  while (kept > 0 && ticksOf(log.slice(kept, descent)) < CATCH_UP_TICKS) kept--;
  if (kept <= 1) return log;
  return [
    log[0]!,
    { ...log[kept]!, ticks: ticksOf(log.slice(1, kept + 1)) },
    ...log.slice(kept + 1),
  ];
}

/** Works one motion's controls, and keeps a note of them. */
export class InputRecorder {
  /** The block has touched the tower or left the hand, so its move can no longer be taken back. */
  committed = false;
  readonly #motion: TowerMotion;
  readonly #runs: InputLog[number][] = [];
  readonly #watch = new ReleaseRecorder();
  #ticks = 0;

  constructor(motion: TowerMotion, done: InputLog = []) {
    this.#motion = motion;
    this.#watch.observe(motion);
    for (const { ticks, ...controls } of done) {
      for (let tick = 0; tick < ticks && motion.held; tick++) this.step(controls);
    }
  }

  /** For which the block has been held. */
  get ticks(): number {
    return this.#ticks;
  }

  get handwork(): InputLog {
    return this.#ticks > LONGEST_INPUT_TICKS ? [] : [...this.#runs];
  }

  /** How the block was let go, once it has been. */
  get release(): Release | undefined {
    return this.#watch.releases[0];
  }

  /** One tick. Says whether enough has happened to be worth saving. */
  step(asked?: Controls): boolean {
    const before = this.#motion.held;
    const controls = asked ?? before?.controls;
    this.#motion.step(controls);
    this.#watch.observe(this.#motion);
    if (!before || !controls) return false;
    this.#note(controls);
    const after = this.#motion.held;
    this.committed ||= !after || after.touching;
    if (after?.touching !== before.touching) return true;
    const followed = this.#ticks <= LONGEST_INPUT_TICKS + CHECKPOINT_TICKS;
    return followed && this.#runs.length > 1 && this.#ticks % CHECKPOINT_TICKS === 0;
  }

  #note({ aim, yaw, face, grip }: Controls): void {
    if (++this.#ticks > LONGEST_INPUT_TICKS) return;
    const controls = { aim: { x: aim.x, z: aim.z }, yaw, face, grip };
    const last = this.#runs.at(-1);
    const earlier = last && sameControls(last, controls) ? this.#runs.pop()!.ticks : 0;
    this.#runs.push({ ...controls, ticks: earlier + 1 });
  }
}
