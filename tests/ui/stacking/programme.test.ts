import { expect, test } from 'vitest';
import { Programme } from '../../../src/ui/stacking/programme';
import { placement, STEADY, work } from '../../physics/scenes';

const FRAME = 1 / 60;

/** A programme on which a block has been let go at `x`, and watched for as long as there is to see. */
function watched(x) {
  const motion = placement();
  work(motion, { aim: { x, z: 0 } }, 60);
  work(motion, { grip: 'lower' }, 30);
  const programme = new Programme(() => {});
  programme.setLive(STEADY, motion);
  const history = [motion.poses];
  while (motion.phase !== 'over' && !programme.fallSeen) {
    programme.advance(FRAME, 1, () => {
      work(motion, { grip: 'release' }, 1);
      history.push(motion.poses);
    });
  }
  return { programme, history };
}

/** The poses of each frame of a rerun. */
function rerun(programme, speed = 1) {
  const frames = [];
  programme.startRerun();
  while (programme.rerun === 'running' && frames.length < 2000) {
    frames.push(programme.playback.motion.poses);
    programme.advance(FRAME, speed, () => expect.unreachable('The live motion has to wait.'));
  }
  return frames;
}

test('a tower that stood has no rerun', () => {
  expect(watched(0).programme).toMatchObject({ rerun: 'none', fallSeen: false });
});

test('a rerun shows the very poses of the fall, slowly, and comes back to the wreck', () => {
  const { programme, history } = watched(0.9);
  const frames = rerun(programme);
  expect([...new Set(frames)]).toEqual(history);
  expect(frames.indexOf(history[30])).toBeGreaterThan(90);
  expect(programme).toMatchObject({ rerun: 'offered', fallSeen: true });
});

test('the fall can be watched after the game has gone on, even while that is held', () => {
  const { programme, history } = watched(0.9);
  const next = placement();
  programme.setLive(STEADY, next);
  expect(rerun(programme, 0).at(-1)).toBe(history.at(-1));
  expect(programme.playback.motion).toBe(next);
  expect(programme.fallSeen).toBe(false);
});

test('nobody waits more than two and a half seconds of the fall for a block that rolls on', () => {
  const rolling = { phase: 'falling', tower: [], poses: [], impacts: [], held: null };
  const verdict = { outcome: 'collapsed', why: { joint: 0, height: 1 } };
  const programme = new Programme(() => {});
  programme.setLive(STEADY, { ...rolling, verdict });
  let ticks = 0;
  while (!programme.fallSeen && ticks < 600) programme.advance(FRAME, 1, () => ticks++);
  expect(ticks / 60).toBeCloseTo(2.5, 1);
});

test('a live fall starts in slow motion with its joint marked, and ends at life speed', () => {
  const falling = { phase: 'falling', tower: [], poses: [], impacts: [], held: null };
  const programme = new Programme(() => {});
  programme.setLive(STEADY, { ...falling, verdict: { outcome: 'collapsed', why: { joint: 0 } } });
  const halfSeconds = Array.from({ length: 7 }, () => {
    let ticks = 0;
    for (let frame = 0; frame < 30; frame++) programme.advance(FRAME, 1, () => ticks++);
    return { speed: ticks / 30, marked: programme.marksJoint };
  });
  expect(halfSeconds[0]).toEqual({ speed: expect.closeTo(0.15, 1), marked: true });
  expect(halfSeconds[6]).toEqual({ speed: expect.closeTo(1, 1), marked: false });
});
