// A stacker and a watcher, each 150 ms from the host with 50 ms of jitter, at 60 frames a second.

import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { simulatedHand } from '../../src/hands/simulated-hand';
import { createHost } from '../../src/match/host/host';
import { towerClock } from '../../src/match/host/tower-clock';
import { playOut } from '../../src/rooms/playout';
import { batchingTicks } from '../../src/rooms/tick-batches';
import { createRandom, nextFraction } from '../../src/rules/core/random';
import { MotionPlayer } from '../../src/ui/stacking/motion-player';
import { holdingABlock, stack } from '../match/matches';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const FRAME_MS = 1000 / 60;

/** Like TCP, it keeps messages in their order. */
function slowly(deliver, seed) {
  const random = createRandom(seed);
  const queue = [];
  return (text) => {
    queue.push(text);
    setTimeout(() => deliver(queue.shift()), 100 + 100 * nextFraction(random));
  };
}

function screenAt(host, seat) {
  let playout;
  const send = batchingTicks(slowly((text) => toHost(text), seat));
  const later = slowly((text) => playout.receive(text), 10 + seat);
  const toHost = host.connect([seat])((text) =>
    playout ? later(text) : (playout = playOut(host.table.match.rules, text, send)),
  );
  const { game } = playout;
  const told = game.store.getState;
  const { motion } = told().towerAction;
  const step = vi.spyOn(motion, 'step');
  const player = new MotionPlayer(() => {});
  player.setLive(told().towerSettings, motion);
  const frames = [];
  const drawFrame = (hand) => {
    const { phase, quiet } = motion;
    const before = player.playback.poses;
    player.advance(FRAME_MS / 1000, game.towerSpeed(), () => game.tick(hand?.()));
    const moved = JSON.stringify(before) !== JSON.stringify(player.playback.poses);
    const isAnnounced = told().towerAction?.fallen || told().towerAction?.motion !== motion;
    frames.push({ phase, quiet, moved, ticks: step.mock.calls.length, isAnnounced });
    step.mockClear();
  };
  return { told, motion, frames, drawFrame };
}

/** The second block of a game, which is put down in the middle or well past the edge. */
function stackOne(where, { speed = 'normal', isWatched = true } = {}) {
  const match = holdingABlock();
  stack(match, { x: 0, z: 0 });
  const { seat, motion } = holdingABlock(match).store.getState().towerAction;
  const host = createHost(match, { remote: { speed, hints: false } });
  const [stacker, watcher] = [seat, 1 - seat].map((each) => screenAt(host, each));
  towerClock(host.table, speed, expect.unreachable);
  const careful = simulatedHand('regular', 1);
  const hand = () =>
    stacker.motion.held && {
      ...careful(stacker.motion),
      ...(where === 'edge' && { aim: { x: 2, z: 0 } }),
    };
  for (let frame = 0; frame < 600; frame++) {
    stacker.drawFrame(() => hand() ?? undefined);
    if (isWatched) watcher.drawFrame();
    vi.advanceTimersByTime(FRAME_MS);
  }
  return { match, motion, stacker, watcher };
}

const verdictOf = ({ verdict }) => JSON.stringify(verdict);

test.each([
  ['middle', 'stood'],
  ['edge', 'collapsed'],
])('a block aimed at the %s is shown to its end, with no stop and no jump', (where, outcome) => {
  const { motion, stacker, watcher } = stackOne(where);
  expect(motion.verdict.outcome).toBe(outcome);
  for (const screen of [stacker, watcher]) {
    expect(verdictOf(screen.motion)).toBe(verdictOf(motion));
    const begun = screen.frames.slice(screen.frames.findIndex(({ moved }) => moved));
    const seen = begun.filter(({ quiet, phase }) => !quiet && phase !== 'over');
    expect(seen.length).toBeGreaterThan(60);
    expect(Math.max(...seen.map(({ ticks }) => ticks))).toBeLessThanOrEqual(2);
    expect(seen.filter(({ phase, moved }) => phase !== 'settling' && !moved)).toEqual([]);
    expect(seen.filter(({ phase, isAnnounced }) => phase === 'held' && isAnnounced)).toEqual([]);
  }
  expect(stacker.frames.findIndex(({ moved }) => moved)).toBeLessThanOrEqual(2);
});

test('a collapse is seen even if the host clears it at once', () => {
  const { watcher } = stackOne('edge', { speed: 'instant' });
  const falling = watcher.frames.filter(({ phase }) => phase === 'falling');
  expect(falling.filter(({ ticks }) => ticks > 0).length).toBeGreaterThan(30);
  expect(watcher.told().towerAction).toBeNull();
});

test('a screen that draws no frames is kept waiting for nothing', () => {
  const { match, watcher } = stackOne('middle', { isWatched: false });
  expect(watcher.told().movesMade).toBe(match.store.getState().moves.length);
});
