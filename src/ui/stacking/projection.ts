import type { Vector } from '../../physics/block';
import type { Point } from '../../physics/plane';
import { offsetSeenFrom } from '../../scene/bearing';
import type { CameraRig } from '../../scene/camera-rig';
import type { StageState } from './stage-state';

/** From the world to CSS pixels in the stage's box: `x` across, and `z` down. */
export type Projection = (point: Vector) => Point;

/** The shares of the frame that a flat shot fills, and that are left under the table. */
const FILL = 0.88;
const UNDER_TABLE = 0.07;

/** The camera's own view, or without WebGL the same shot from dead level and with no perspective. */
export function projectionOf(rig: CameraRig, state: StageState): Projection {
  const { view, graphics, boxLeft, boxTop } = state;
  if (graphics === 'working') {
    return (point) => {
      const { x, y } = rig.onScreenNow(point);
      return { x: x - boxLeft, z: y - boxTop };
    };
  }
  const { left, top, width, height, span, radius, leeway, bearing } = view;
  const scale = FILL * Math.min(height / span, width / (2 * Math.max(radius, leeway)));
  return ([x, y, z]) => ({
    x: left - boxLeft + width / 2 + scale * offsetSeenFrom(bearing, view, { x, z }).x,
    z: top - boxTop + height * (1 - UNDER_TABLE) - scale * y,
  });
}
