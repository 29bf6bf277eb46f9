import type { Pose } from '../../physics/block';
import type { Collapse, HeldBlock, TowerMotion } from '../../physics/motion';
import type { TowerSettings } from '../../physics/preset';
import type { Placing } from '../../risk/imagined-block';
import type { TowerReading } from '../../risk/reading';
import { offsetSeenFrom } from '../../scene/bearing';
import type { CameraRig } from '../../scene/camera-rig';
import type { AimingArea } from './aiming-area';
import type { MotionPlayer } from './motion-player';

/** The stage in one frame. React selects the few slow parts; the views draw the rest themselves. */
export interface StageState {
  readonly settings: TowerSettings;
  readonly phase: TowerMotion['phase'] | 'resting';
  /** Counts the motions shown, which tells one block from the next. */
  readonly serial: number;
  readonly poses: readonly Pose[];
  /** The tower before this motion. */
  readonly tower: readonly Pose[];
  readonly reading: TowerReading;
  /** How a person has their block, or last had it. The same object until they move it. */
  readonly aiming: Placing | null;
  readonly held: HeldBlock | null;
  readonly collapse: Collapse | null;
  readonly fall: MotionPlayer['fall'];
  readonly marksJoint: boolean;
  readonly fallSeen: MotionPlayer['fallSeen'];
  readonly rerun: MotionPlayer['rerun'];
  readonly byPerson: boolean;
  readonly lowering: boolean;
  readonly slipped: boolean;
  readonly bearing: number;
  readonly view: CameraRig['view'];
  /** Where the stage is in the window. */
  readonly boxLeft: number;
  readonly boxTop: number;
  readonly xRay: boolean;
  readonly aimingArea: AimingArea;
  readonly graphics: 'working' | 'lost' | 'missing';
}

const widths = (length: number | undefined) => length?.toFixed(3);

/** Mirrors the stage's state in `data-` attributes, for styles and for whatever drives the page. */
export function writeStateAttributes(box: HTMLElement, state: StageState): void {
  const { held, bearing } = state;
  const offset = held ? offsetSeenFrom(bearing, held.home, held.controls.aim) : undefined;
  const values = {
    phase: state.phase,
    serial: state.serial,
    height: state.tower.length,
    byPerson: state.byPerson,
    graphics: state.graphics,
    bearing: bearing.toFixed(3),
    collapse: state.collapse?.cause,
    rerun: state.rerun,
    grip: held?.controls.grip,
    face: held?.controls.face,
    yaw: held?.controls.yaw.toFixed(0),
    offsetRight: widths(offset?.x),
    offsetNear: widths(offset?.z),
    gap: widths(held?.gap),
    touching: held?.touching,
    ticksToCalm: held?.ticksToCalm,
    ticksToTouch: held?.ticksToTouch,
  };
  for (const [name, value] of Object.entries(values)) {
    if (value === undefined) delete box.dataset[name];
    else if (box.dataset[name] !== String(value)) box.dataset[name] = String(value);
  }
}
