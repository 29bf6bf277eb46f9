import { MathUtils, PerspectiveCamera, Vector3 } from 'three';
import { shallow } from 'zustand/vanilla/shallow';
import type { Vector } from '../physics/block';
import { ease } from './ease';
import type { Shot } from './shots';

/** The part of the window in which the tower is framed, and the window's own size, in CSS pixels. */
export interface Frame {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly windowWidth: number;
  readonly windowHeight: number;
}

interface Orbit {
  /** Radians about +y. At 0 the camera looks along -z, with +x to its right. */
  readonly bearing: number;
  /** Degrees added to the shot's pitch. */
  readonly tilt: number;
}

interface View extends Shot, Frame, Orbit {
  /** The part of the bearing that is not the player's doing. */
  readonly swing: number;
}

/** The share of the frame that the shot fills. */
const FILL = 0.92;
const HALF_LIFE = 0.11;
const TILT = { least: -8, most: 22 };

/** Puts the camera where the rays over the shot's top and under its foot meet. */
function place(camera: PerspectiveCamera, view: View): void {
  const { radius, bearing, lens } = view;
  const aspect = view.width / view.height;
  const pitch = MathUtils.degToRad(view.pitch + view.tilt);
  const halfAngle = MathUtils.degToRad(lens / 2) * FILL;
  const overTop = Math.tan(pitch - halfAngle);
  const underFoot = Math.tan(pitch + halfAngle);
  const forHeight = (view.span + radius * (overTop + underFoot)) / (underFoot - overTop);
  const forWidth =
    (Math.max(radius, view.leeway) * Math.cos(pitch)) / (Math.tan(halfAngle) * aspect);
  const away = Math.max(forHeight, forWidth);

  camera.position.set(
    view.x + away * Math.sin(bearing),
    (away - radius) * underFoot,
    view.z + away * Math.cos(bearing),
  );
  camera.rotation.set(-pitch, bearing, 0, 'YXZ');
  camera.fov = lens;
  camera.near = away / 10;
  camera.far = away * 10;
  const { width, height, left, top, windowWidth, windowHeight } = view;
  camera.setViewOffset(width, height, -left, -top, windowWidth, windowHeight);
  camera.updateMatrixWorld();
}

/** A camera that glides from shot to shot, and that the player may carry round the tower. */
export class CameraRig {
  readonly camera = new PerspectiveCamera();
  /** Where the camera is heading. */
  readonly #arrival = new PerspectiveCamera();
  #orbit: Orbit = { bearing: 0.3, tilt: 0 };
  #swing = 0;
  #view: View;

  constructor(shot: Shot, frame: Frame) {
    this.#view = { ...shot, ...frame, ...this.#orbit, swing: 0 };
    this.follow(shot, frame, 0, true);
  }

  /** The same object for as long as the camera is still. */
  get view(): View {
    return this.#view;
  }

  /** Where the player has it, and where it comes back to after a swing. */
  get ownBearing(): number {
    return this.#orbit.bearing;
  }

  orbit(radians: number, tiltDegrees: number): void {
    this.#orbit = {
      bearing: this.#orbit.bearing + radians,
      tilt: MathUtils.clamp(this.#orbit.tilt + tiltDegrees, TILT.least, TILT.most),
    };
  }

  /** Swings round to this bearing or its opposite, whichever is nearer. `null` swings back. */
  swingTo(bearing: number | null): void {
    const turn = bearing === null ? 0 : bearing - this.#orbit.bearing;
    this.#swing = turn - Math.PI * Math.round(turn / Math.PI);
  }

  follow(shot: Shot, frame: Frame, seconds: number, atOnce: boolean): void {
    const { bearing, tilt } = this.#orbit;
    const swing = this.#swing;
    const goal = { ...shot, ...frame, tilt, swing, bearing: bearing + swing };
    const { windowWidth, windowHeight } = frame;
    const eased = ease<keyof View>(this.#view, goal, seconds, atOnce ? 0 : HALF_LIFE);
    const view = { ...eased, windowWidth, windowHeight, tilt, bearing: bearing + eased.swing };
    if (!shallow(view, this.#view)) this.#view = view;
    place(this.camera, view);
    place(this.#arrival, goal);
  }

  /** Where in the window a point will be seen once the camera has arrived. */
  onScreen(point: Vector): { x: number; y: number } {
    return this.#project(point, this.#arrival);
  }

  /** Where in the window a point is seen in this frame. */
  onScreenNow(point: Vector): { x: number; y: number } {
    return this.#project(point, this.camera);
  }

  #project(point: Vector, camera: PerspectiveCamera): { x: number; y: number } {
    const { x, y } = new Vector3(...point).project(camera);
    const { windowWidth, windowHeight } = this.#view;
    return { x: ((1 + x) / 2) * windowWidth, y: ((1 - y) / 2) * windowHeight };
  }

  /** The middle of the table's far edge. It keeps its distance, so there is always sky to see. */
  farEdge(): Vector3 {
    const { x, z, radius, span, bearing } = this.#view;
    const behind = radius + span * 0.5;
    return new Vector3(x - behind * Math.sin(bearing), 0, z - behind * Math.cos(bearing));
  }
}
