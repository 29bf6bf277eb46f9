import { describe, expect, test } from 'vitest';
import { HANDICAPS } from '../../src/hands/handicaps';
import { nextAttempt, playToVerdict } from '../../src/lab/trial';
import { lowestPoint } from '../../src/physics/block';
import { NO_HANDICAP } from '../../src/physics/preset';
import { startingTower } from '../../src/physics/starting-tower';
import { TowerWorld } from '../../src/physics/tower-world';
import {
  column,
  furthestMoved,
  judged,
  placement,
  putDown,
  STANDARD,
  STEADY,
  touching,
  towerAt,
  work,
} from './scenes';

const CENTRE = { x: 0, z: 0 };
const newest = (motion) => motion.poses.at(-1);

describe('the hand', () => {
  test('puts a block where it is aimed, turned and flipped', () => {
    const { blocks } = putDown(placement(), {
      aim: { x: 0.1, z: -0.05 },
      yaw: 90,
      face: 'upright',
    });
    const expected = [0.1, 2.3, -0.05, 0.5, 0.5, -0.5, 0.5];
    expect(blocks[3]).toEqual(expected.map((value) => expect.closeTo(value, 2)));
  });

  test('lets go of a still block at the touch, and it moves under 1% of a width', () => {
    const motion = placement();
    work(motion, { aim: CENTRE }, 60);
    work(motion, { grip: 'lower' }, touching);
    const atRelease = motion.poses;
    work(motion, { grip: 'release' }, judged);
    expect(furthestMoved(atRelease, motion.verdict.blocks)).toBeLessThan(0.01);
  });

  test('takes a release for a slip until the block has started down', () => {
    const motion = placement();
    work(motion, { grip: 'lower' }, 3);
    work(motion, { grip: 'release' }, 30);
    expect(motion.held.gap).toBeCloseTo(0.5, 1);
  });

  test('drops a block that is let go too early', () => {
    const motion = placement();
    work(motion, { grip: 'lower' }, 12);
    work(motion, { grip: 'release' }, 1);
    expect(motion.phase).toBe('settling');
    expect(lowestPoint(STEADY, newest(motion))).toBeGreaterThan(2);
  });

  test('can lift the block again', () => {
    const motion = placement();
    work(motion, { grip: 'lower' }, touching);
    work(motion, { grip: 'hover' }, 40);
    expect(motion.held).toMatchObject({ touching: false, gap: expect.closeTo(0.5, 1) });
  });

  test('may not steady the tower: it lets go after half a second of touching', () => {
    const motion = placement();
    work(motion, { aim: CENTRE, grip: 'lower' }, touching);
    expect(work(motion, {}, ({ held }) => !held)).toBe(30);
  });

  test('lets go when the time limit runs out, counted from the first input', () => {
    const motion = placement({ settings: { ...STEADY, timeLimit: 2 } });
    work(motion, {}, 300);
    expect(motion.held.ticksLeft).toBe(120);
    expect(work(motion, { aim: CENTRE }, ({ held }) => !held)).toBe(120);
  });

  test('keeps to the faces that the preset allows', () => {
    const motion = placement({ settings: { ...STEADY, faces: 'upright' } });
    expect(putDown(motion, { aim: CENTRE, face: 'flat' }).blocks[3][1]).toBeCloseTo(2.3, 3);
  });

  test('cannot force the block through the tower, however the pointer jumps', () => {
    const motion = placement({ tower: column(6) });
    work(motion, { aim: { x: -500, z: 0 } }, 40);
    work(motion, { grip: 'lower' }, 60);
    for (let tick = 0; motion.held && tick < 200; tick++) {
      const before = motion.poses;
      work(motion, { aim: { x: 500, z: 0 } }, 1);
      const [[x, y], [topX, topY]] = [newest(motion), motion.poses[5]];
      expect(furthestMoved(before, motion.poses)).toBeLessThan(0.2);
      // Level with the top block, the held one is never closer than the two blocks' corners allow.
      expect(Math.abs(y - topY) > 0.5 || Math.abs(x - topX) > 1).toBe(true);
    }
    expect(motion.poses[5][0]).toBeGreaterThan(0.2);
  });

  test('cannot force the block into the table, however the pointer jumps', () => {
    const motion = placement({ tower: [] });
    work(motion, { grip: 'lower' }, touching);
    for (let tick = 0; motion.held; tick++) {
      const before = motion.poses;
      work(motion, { aim: { x: tick % 10 < 5 ? 500 : -500, z: 0 } }, 1);
      expect(lowestPoint(STEADY, newest(motion))).toBeGreaterThan(-0.01);
      expect(furthestMoved(before, motion.poses)).toBeLessThan(0.2);
    }
  });
});

describe('the sway', () => {
  const widest = (height, hoverTicks, handicap = NO_HANDICAP) => {
    const motion = placement({ settings: STANDARD, tower: column(height), handicap });
    work(motion, { aim: CENTRE }, hoverTicks);
    return motion.held.widestSway;
  };

  test('grows with the height and with the hover, and a handicap shrinks it', () => {
    expect(widest(10, 1)).toBeGreaterThan(2 * widest(3, 1));
    expect(widest(3, 600)).toBeGreaterThan(1.4 * widest(3, 1));
    expect(widest(10, 1, HANDICAPS.strong)).toBeLessThan(widest(10, 1) / 2);
  });

  test('does not grow before the first input', () => {
    const motion = placement({ settings: STANDARD });
    const atFirst = motion.held.widestSway;
    work(motion, {}, 600);
    expect(motion.held.widestSway).toBe(atFirst);
  });

  test('stays within the ring that is shown, which is smallest at the calm', () => {
    const motion = placement({ settings: STANDARD, tower: column(10) });
    work(motion, { aim: CENTRE }, 40);
    work(motion, {}, ({ held }) => held.ticksToCalm === 0);
    const calm = motion.held.sway;
    for (let tick = 0; tick < 130; tick++) {
      work(motion, {}, 1);
      const [x, , z] = newest(motion);
      expect(Math.hypot(x, z)).toBeLessThan(motion.held.sway + 0.03);
      expect(motion.held.sway).toBeGreaterThan(calm);
    }
  });

  test('stays with a block that is let go', () => {
    const motion = placement({ settings: STANDARD, tower: column(10) });
    work(motion, {}, ({ held }) => held.ticksToCalm === 80);
    work(motion, { grip: 'lower' }, 12);
    const [before] = [newest(motion)];
    work(motion, { grip: 'release' }, 2);
    expect(
      Math.hypot(newest(motion)[0] - before[0], newest(motion)[2] - before[2]),
    ).toBeGreaterThan(0.03);
  });
});

describe('a collapse says why', () => {
  test('the block missed the top', () => {
    const { why } = putDown(placement(), { aim: { x: 0.7, z: 0 } });
    expect(why).toEqual({ cause: 'missed', joint: 3, height: 4 });
  });

  test('the weight above a joint was past its edge', () => {
    const { why } = putDown(placement({ tower: towerAt(0, 0, 0.5) }), { aim: { x: 0.8, z: 0 } });
    expect(why).toEqual({ cause: 'overbalanced', joint: 2, height: 4 });
  });

  test('the soft table let it lean', () => {
    const settings = { ...STEADY, tableSoftness: 1 };
    const { why } = putDown(placement({ settings, tower: column(16) }), { aim: { x: 0.1, z: 0 } });
    expect(why).toEqual({ cause: 'leaned', joint: 0, height: 17 });
  });

  test('the hand dragged it over', () => {
    const tower = startingTower({ ...STEADY, start: Array(6).fill('upright') });
    const motion = placement({ settings: { ...STEADY, friction: 0.9 }, tower });
    work(motion, { aim: CENTRE }, 60);
    work(motion, { grip: 'lower' }, touching);
    work(motion, {}, 10);
    work(motion, { aim: { x: 0.8, z: 0 } }, judged);
    expect(motion.verdict.why).toMatchObject({ cause: 'knocked', height: 7 });
  });

  test('and is then played out until the wreck is still', () => {
    const motion = placement();
    putDown(motion, { aim: { x: 0.7, z: 0 } });
    expect(motion.phase).toBe('falling');
    work(motion, {}, ({ phase }) => phase === 'over');
    expect(lowestPoint(STEADY, newest(motion))).toBeCloseTo(0, 2);
  });
});

test('the tower is frozen while the block hovers', () => {
  const tower = startingTower(STANDARD);
  const motion = placement({ settings: STANDARD, tower });
  work(motion, { aim: CENTRE }, 200);
  expect(motion.poses.slice(0, 3)).toEqual(tower);
});

test('frozen, saved, loaded and woken at every height, nothing moves', () => {
  const settings = { ...STEADY, tableSoftness: 0.1, start: ['flat'] };
  const experiment = { settings, hand: 'regular', handicap: NO_HANDICAP, seed: 5 };
  for (let tower = startingTower(settings); tower.length < 24;) {
    tower = JSON.parse(JSON.stringify(playToVerdict(nextAttempt(experiment, 0, tower)).blocks));
    const world = new TowerWorld(settings, tower);
    for (let tick = 0; tick < 30; tick++) world.tick();
    expect(furthestMoved(tower, world.poses)).toBeLessThan(0.002);
  }
});
