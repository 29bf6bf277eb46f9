import { createStore, type StoreApi } from 'zustand/vanilla';
import { shallow } from 'zustand/vanilla/shallow';
import { highestPoint, type Pose } from '../../physics/block';
import type { Controls, TowerMotion } from '../../physics/motion';
import { ORIGIN } from '../../physics/plane';
import type { TowerSettings } from '../../physics/preset';
import type { Placing } from '../../risk/imagined-block';
import { readTower, type TowerReading } from '../../risk/reading';
import { CameraRig, type Frame } from '../../scene/camera-rig';
import type { Fall } from '../../scene/fall';
import { fallShot, restingShot, stackingShot, wreckShot, type Shot } from '../../scene/shots';
import { play } from '../kit/sound/speaker';
import { aimingRadius, type AimingArea } from './aiming-area';
import { Backdrop } from './backdrop';
import { HandInput } from './hand-input';
import { MotionPlayer } from './motion-player';
import type { StageState } from './stage-state';

/** What the stage's owner tells it. */
export interface StageInputs {
  readonly settings: TowerSettings;
  /** The frozen tower, drawn while there is no motion. */
  readonly resting: readonly Pose[];
  readonly motion: TowerMotion | null;
  /** Whether the person at the screen works the controls. */
  readonly byPerson: boolean;
  /** Steps the motion by one tick. The owner may swap it for the next one in this very call. */
  readonly onTick: (controls?: Controls) => void;
  readonly paused: boolean;
  /** How many times faster than life to run when no person is stacking. */
  readonly speed: number;
  /** In place of `speed`, for a motion that is run elsewhere. It is asked in every frame. */
  readonly liveSpeed?: (() => number) | undefined;
  /** The share of the skyline's windows that are lit, from 0 to 1. */
  readonly cityLights: number;
  /** Shows each joint's load and margin. */
  readonly xRay?: boolean;
}

/** The camera stays in this long after a block, in case another follows. */
const LINGER_SECONDS = 0.4;

/** The stage's box, less any caption or question that stands under the middle of the picture. */
function frameOf(box: HTMLElement): Frame {
  const { left, top, width, bottom } = box.getBoundingClientRect();
  const under = box.parentElement!.querySelector('[data-under-picture]')?.getBoundingClientRect();
  const height =
    (under && under.left < left + width / 2 ? Math.min(under.top, bottom) : bottom) - top;
  const { clientWidth: windowWidth, clientHeight: windowHeight } = document.documentElement;
  const size = { width: Math.max(width, 1), height: Math.max(height, 1) };
  return { left, top, ...size, windowWidth, windowHeight };
}

/** The frame loop: it ticks the motion, moves the camera, draws, and publishes what it drew. */
export class Stage {
  readonly rig: CameraRig;
  readonly store: StoreApi<StageState>;
  readonly player = new MotionPlayer(play);
  readonly #box: HTMLElement;
  readonly #backdrop = new Backdrop();
  readonly #reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  #inputs: StageInputs;
  #motion: TowerMotion | null = null;
  #hand: HandInput | null = null;
  #fall: Fall | null = null;
  #aiming: Placing | null = null;
  #read: Pick<StageState, 'settings' | 'tower' | 'reading'> | null = null;
  #serial = 0;
  #restSeconds = Infinity;
  #aimingArea: AimingArea = { x: 0, y: 0, radius: 0 };
  #request = 0;

  constructor(box: HTMLElement, inputs: StageInputs) {
    this.#box = box;
    this.#inputs = inputs;
    this.update(inputs);
    const frame = frameOf(box);
    this.rig = new CameraRig(this.#shot(), frame);
    this.store = createStore(() => this.#state(frame));
    this.#requestFrame();
  }

  /** The person's controls, whenever they may be worked. */
  get hand(): HandInput | null {
    const { byPerson, paused, motion } = this.#inputs;
    return byPerson && !paused && motion?.held ? this.#hand : null;
  }

  update(inputs: StageInputs): void {
    const { settings, motion, byPerson, paused } = inputs;
    const otherBlocks = settings !== this.#inputs.settings;
    this.#inputs = inputs;
    if (paused) this.#hand?.lift();
    if (otherBlocks || (byPerson && motion?.held)) this.player.forgetFall();
    if (motion === this.#motion) return;
    this.#motion = motion;
    this.#aiming = null;
    this.player.setLive(settings, motion);
    this.#hand = motion?.held ? new HandInput(motion.held) : null;
    if (motion) this.#serial++;
  }

  dispose(): void {
    cancelAnimationFrame(this.#request);
    this.#backdrop.dispose();
  }

  #requestFrame(last?: number): void {
    this.#request = requestAnimationFrame((now) => {
      this.#requestFrame(now);
      this.#frame((now - (last ?? now)) / 1000);
    });
  }

  #frame(seconds: number): void {
    const { paused, byPerson, speed, liveSpeed, cityLights } = this.#inputs;
    // Measured before anything is written to the page, so that it costs no layout.
    const frame = frameOf(this.#box);
    const reducedMotion = this.#reducedMotion.matches;
    const pace = liveSpeed?.() ?? (byPerson ? 1 : speed);
    this.player.advance(seconds, paused ? 0 : pace, () => this.#tick());
    const shown = this.player.playback?.motion;
    if (!shown) this.#restSeconds += seconds;
    else this.#restSeconds = shown.verdict?.outcome === 'collapsed' ? Infinity : 0;
    const { fall } = this.player;
    if (fall !== this.#fall) this.rig.swingTo(fall && fall.bearing);
    this.#fall = fall;
    this.rig.follow(this.#shot(), frame, seconds, reducedMotion);
    this.#placeAimingArea(frame);
    this.#followAim();

    const state = this.#state(frame);
    const picture = {
      form: state.settings,
      poses: state.poses,
      held: state.held && state.poses.length - 1,
      culprit: state.collapse && state.collapse.joint,
      tableShift: shown?.tableShift ?? ORIGIN,
      cityLights,
      seeThrough: state.xRay,
    };
    this.#backdrop.show(picture, this.rig, seconds, reducedMotion);
    if (!shallow(state, this.store.getState())) this.store.setState(state);
  }

  #tick(): void {
    const { hand } = this;
    const { motion, onTick } = this.#inputs;
    onTick(hand?.controls);
    if (motion?.held) hand?.stillHeld();
  }

  #shot(): Shot {
    const { settings, resting } = this.#inputs;
    const { playback, fall, fallSeen } = this.player;
    if (!playback) {
      return (this.#restSeconds < LINGER_SECONDS ? stackingShot : restingShot)(settings, resting);
    }
    if (!fall) return stackingShot(settings, playback.tower);
    return (fallSeen ? wreckShot : fallShot)(settings, fall, playback.poses);
  }

  #placeAimingArea({ left, top, width, height }: Frame): void {
    const { settings, motion } = this.#inputs;
    if (!motion?.held) return;
    const { home } = motion.held;
    const summit = highestPoint(settings, motion.tower);
    const { x, y } = this.rig.onScreen([home.x, summit, home.z]);
    const area = { x: x - left, y: y - top, radius: aimingRadius(width, height) };
    if (!shallow(area, this.#aimingArea)) this.#aimingArea = area;
  }

  #followAim(): void {
    const { motion, byPerson } = this.#inputs;
    if (!byPerson) this.#aiming = null;
    if (!byPerson || !motion?.held) return;
    const { aim, face, yaw } = motion.held.controls;
    const last = this.#aiming;
    const same = last?.face === face && last.yaw === yaw && shallow(last.aim, aim);
    if (!same) this.#aiming = { aim, face, yaw };
  }

  #readingOf(tower: readonly Pose[]): TowerReading {
    const { settings } = this.#inputs;
    if (this.#read?.tower !== tower || this.#read.settings !== settings) {
      this.#read = { settings, tower, reading: readTower(settings, tower) };
    }
    return this.#read.reading;
  }

  #state(frame: Frame): StageState {
    const { settings, resting, byPerson, xRay = false } = this.#inputs;
    const { playback, rerun, fall, marksJoint, fallSeen } = this.player;
    const motion = playback?.motion;
    const tower = playback?.tower ?? resting;
    return {
      settings: motion?.settings ?? settings,
      phase: motion?.phase ?? 'resting',
      serial: this.#serial,
      poses: playback?.poses ?? resting,
      tower,
      reading: this.#readingOf(tower),
      aiming: this.#aiming,
      held: motion?.held ?? null,
      collapse: motion?.verdict?.outcome === 'collapsed' ? motion.verdict.why : null,
      fall,
      marksJoint,
      fallSeen,
      rerun,
      byPerson,
      lowering: this.hand?.controls.grip === 'lower',
      slipped: this.hand?.slipped ?? false,
      bearing: this.rig.view.bearing,
      view: this.rig.view,
      boxLeft: frame.left,
      boxTop: frame.top,
      // A wreck has no joints.
      xRay: xRay && !fall,
      aimingArea: this.#aimingArea,
      graphics: this.#backdrop.graphics,
    };
  }
}
