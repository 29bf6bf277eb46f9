import type { Object3D } from 'three';
import type { BlockForm, Pose } from '../physics/block';
import type { Point } from '../physics/plane';
import type { CameraRig } from './camera-rig';
import type { Quality } from './quality';

/** All that the scene is told about one frame. */
export interface SceneState {
  readonly form: BlockForm;
  /** The same array for as long as nothing moves. */
  readonly poses: readonly Pose[];
  /** The block in the hand, from 0. */
  readonly held: number | null;
  /** The block at which a fallen tower gave way. Marking one also puts the city's lights out. */
  readonly culprit: number | null;
  readonly tableShift: Point;
  /** The share of the windows that are lit, from 0 to 1. */
  readonly cityLights: number;
  /** The blocks are ghosts, and the joints between them show. */
  readonly seeThrough: boolean;
}

/** The mood of the backdrop. Each figure is from 0 to 1. */
export interface Ambience {
  /** The share of the windows that are lit. */
  readonly windows: number;
  readonly haze: number;
  /** How brightly the lit windows burn. */
  readonly power: number;
  /** How far a power cut has got. */
  readonly outage: number;
}

/** One layer of the scene. An overlay, such as an X-ray of the joints, is one more of these. */
export interface ScenePart {
  readonly object: Object3D;
  show(picture: SceneState, rig: CameraRig, ambience: Ambience, quality: Quality): void;
}
