import { describe, expect, test } from 'vitest';
import { corners } from '../../src/physics/block';
import { CameraRig } from '../../src/scene/camera-rig';
import { restingShot, stackingShot } from '../../src/scene/shots';

const FORM = { shape: 'hex', thickness: 0.6 };
const WINDOW = { windowWidth: 1440, windowHeight: 900 };
const SMALL = { left: 900, top: 100, width: 380, height: 380, ...WINDOW };
const WHOLE = { left: 0, top: 0, width: 1440, height: 900, ...WINDOW };

const column = (height) =>
  Array.from({ length: height }, (_, i) => [i * 0.02, 0.3 + 0.6 * i, 0, 0, 0, 0, 1]);

/** Where the blocks' corners are seen, as shares of the frame. */
function seen(shot, frame, poses, orbit = 0) {
  const rig = new CameraRig(shot, frame);
  rig.orbit(orbit, 0);
  rig.follow(shot, frame, 0, true);
  const points = poses.flatMap((pose) => corners(FORM, pose)).map((point) => rig.onScreen(point));
  const across = points.map(({ x }) => (x - frame.left) / frame.width);
  const down = points.map(({ y }) => (y - frame.top) / frame.height);
  return {
    inFrame: [...across, ...down].every((share) => share > 0 && share < 1),
    fill: Math.max(...down) - Math.min(...down),
  };
}

describe.each([SMALL, WHOLE])('in a frame $width pixels wide', (frame) => {
  test.each([3, 12, 24])('a tower of %i fills most of the height', (height) => {
    const tower = column(height);
    const { inFrame, fill } = seen(restingShot(FORM, tower), frame, tower);
    expect(inFrame).toBe(true);
    expect(fill).toBeGreaterThan(0.65);
  });

  test.each([0, 3, 23])('a tower of %i and an upright block over it are seen whole', (height) => {
    const tower = column(height);
    const held = [height * 0.02, height * 0.6 + 1, 0, Math.SQRT1_2, 0, 0, Math.SQRT1_2];
    for (const orbit of [0, 1, 2, 3, 4, 5]) {
      expect(seen(stackingShot(FORM, tower), frame, [...tower, held], orbit).inFrame).toBe(true);
    }
  });
});

test('on a phone held upright, a block is seen whole as it arrives beside the top', () => {
  const phone = { left: 0, top: 0, width: 390, height: 844, windowWidth: 390, windowHeight: 844 };
  const arriving = [0.6, 2.6, 0, 0, 0, 0, 1];
  expect(seen(stackingShot(FORM, column(3)), phone, [arriving]).inFrame).toBe(true);
});

test('the camera glides to a new shot, and then stops altogether', () => {
  const rig = new CameraRig(restingShot(FORM, column(3)), SMALL);
  const views = Array.from({ length: 180 }, () => {
    rig.follow(stackingShot(FORM, column(12)), WHOLE, 1 / 60, false);
    return rig.view;
  });
  expect(new Set(views).size).toBeGreaterThan(20);
  expect(views.at(-1)).toBe(views.at(-30));
  expect(views.at(-1)).toMatchObject(WHOLE);
});
