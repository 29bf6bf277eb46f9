import { expect, test } from 'vitest';
import { HandInput } from '../../../src/ui/stacking/hand-input';
import { MOST_TICKS_A_FRAME, Playback, TickClock } from '../../../src/ui/stacking/playback';
import { work } from '../../physics/scenes';
import { firstPlacement } from './placements';

/** Plays the same inputs, tick for tick, through frames of the given lengths. */
function play(offset, frameSeconds) {
  const motion = firstPlacement();
  const playback = new Playback(motion);
  const hand = new HandInput(motion.held);
  const inputs = {
    5: () => hand.aimAt(0.3, { x: offset, z: 0 }),
    12: () => hand.turn(15),
    40: () => hand.press('key'),
    72: () => hand.release('key'),
  };
  const history = [];
  for (let frame = 0; motion.phase !== 'over'; frame++) {
    playback.advance(frameSeconds(frame), 1, () => {
      inputs[history.length]?.();
      motion.step(hand.controls);
      history.push(motion.poses);
    });
  }
  return { history, outcome: motion.verdict.outcome, shown: playback.poses };
}

test.each([
  ['stood', 0.1],
  ['collapsed', 0.9],
])('the frame rate and a hidden tab change no pose of a tower that %s', (outcome, offset) => {
  const atSixty = play(offset, () => 1 / 60);
  expect(atSixty.outcome).toBe(outcome);
  expect(play(offset, () => 1 / 10)).toEqual(atSixty);
  expect(play(offset, () => 1 / 144)).toEqual(atSixty);
  expect(play(offset, (frame) => (frame === 65 ? 60 : 1 / 60))).toEqual(atSixty);
});

test('a block that was let go before the playback began is no part of the old tower', () => {
  const motion = firstPlacement();
  work(motion, { grip: 'lower' }, 20);
  work(motion, { grip: 'release' }, 2);
  const { tower, poses } = new Playback(motion);
  expect([motion.phase, tower.length, poses.length]).toEqual(['settling', 3, 4]);
});

/** A block that rises one width a tick, and is done after `length` ticks. */
function rising({ quiet = false, length = Infinity }) {
  return {
    ticks: 0,
    tower: [],
    impacts: [],
    held: null,
    quiet,
    get phase() {
      return this.ticks < length ? 'settling' : 'over';
    },
    get poses() {
      return [[0, this.ticks, 0, 0, 0, 0, this.ticks % 2 ? -1 : 1]];
    },
  };
}

function runFor(motion, seconds) {
  const playback = new Playback(motion);
  playback.advance(seconds, 1, () => motion.ticks++);
  return playback;
}

test('a frame between two ticks shows a pose between them, turned the short way', () => {
  const [pose] = runFor(rising({}), 2.5 / 60).poses;
  expect(pose[1]).toBeCloseTo(1.5);
  expect(Math.abs(pose[6])).toBeCloseTo(1);
});

test('settling that cannot be seen runs four times as fast', () => {
  expect(runFor(rising({ quiet: true }), 2.1 / 60).motion.ticks).toBe(8);
});

test('ticking stops with the motion, so its controls never reach the next block', () => {
  expect(runFor(rising({ length: 2 }), 6 / 60).motion.ticks).toBe(2);
});

function ticksIn(frames, speed = 1, clock = new TickClock()) {
  let ticks = 0;
  for (const seconds of frames) {
    clock.startFrame(seconds);
    while (clock.takeTick(speed)) ticks++;
  }
  return ticks;
}

test.each([10, 30, 60, 144])('ten seconds at %i frames a second are 600 ticks', (rate) => {
  const frames = [...Array(10 * rate).fill(1 / rate), 1e-6];
  expect(ticksIn(frames)).toBe(600);
  expect(ticksIn(frames, 3)).toBe(1800);
});

test('a minute in a hidden tab is a moment of the game, and is never made up for', () => {
  const clock = new TickClock();
  expect(ticksIn([60], 1, clock)).toBe(7);
  expect(ticksIn([1 / 60], 1, clock)).toBe(1);
});

test('a frame ends at any speed', () => {
  expect(ticksIn([1 / 60], Infinity)).toBe(MOST_TICKS_A_FRAME);
});
