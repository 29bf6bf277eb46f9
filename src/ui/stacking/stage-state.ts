import type { Pose } from '../../physics/block';
import type { Collapse, HeldBlock, TowerMotion } from '../../physics/motion';
import type { TowerSettings } from '../../physics/preset';
import type { Placing } from '../../risk/imagined-block';
import type { TowerReading } from '../../risk/reading';
import type { CameraRig } from '../../scene/camera-rig';
import type { AimingArea } from './aiming-area';
import type { Programme } from './programme';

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
  readonly fall: Programme['fall'];
  readonly marksJoint: boolean;
  readonly fallSeen: Programme['fallSeen'];
  readonly rerun: Programme['rerun'];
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
