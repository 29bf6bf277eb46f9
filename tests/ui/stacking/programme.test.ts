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

test('nobody waits more than two and a half seconds for a block that rolls on', () => {
  const rolling = { phase: 'falling', tower: [], poses: [], impacts: [], held: null };
  const verdict = { outcome: 'collapsed', why: { joint: 0, height: 1 } };
  const programme = new Programme(() => {});
  programme.setLive(STEADY, { ...rolling, verdict });
  const seen = Array.from({ length: 160 }, () => {
    programme.advance(FRAME, 1, () => {});
    return programme.fallSeen;
  });
  expect([seen[120], seen[155]]).toEqual([false, true]);
});
