import { beforeAll, expect, test } from 'vitest';
import { powerFailure } from '../../../src/games/power-failure/game';
import { stackByOdds } from '../../../src/match/engine/by-odds';
import { createMatch } from '../../../src/match/engine/match';
import { playOut } from '../../../src/match/engine/play-out';
import { replayOf } from '../../../src/match/host/replay';
import { matchOf } from '../matches';

const played = matchOf({}, stackByOdds);
/** What the table looked like, by the number of moves made. */
const seen = new Map();

const lookAt = (match) => ({
  views: [match.view(0), match.view(1)],
  tower: match.store.getState().tower,
});

beforeAll(async () => {
  const look = () => seen.set(played.store.getState().moves.length, lookAt(played));
  look();
  played.store.subscribe(look);
  await playOut(played);
});

test('each step shows the table, the tower and every hand as they stood, backwards as well', () => {
  const replay = replayOf(played);
  expect(replay.lastStep).toBeGreaterThan(50);
  for (let step = replay.lastStep; step >= 0; step--) {
    replay.goTo(step);
    const made = replay.client.store.getState().movesMade;
    const { viewer, view, otherViews, tower } = replay.client.store.getState();
    const views = Object.values({ ...otherViews, [viewer]: view });
    expect({ views, tower }).toEqual(JSON.parse(JSON.stringify(seen.get(made))));
    expect(replay.stepAt(made)).toBe(step);
  }
});

test('the steps’ events make up the whole log, and no step stops within a payment', () => {
  const replay = replayOf(played);
  const { moves } = played.store.getState();
  const told = [];
  for (let step = 0; step <= replay.lastStep; step++) {
    replay.goTo(step);
    told.push(...replay.eventsOf(step));
    expect(moves[replay.client.store.getState().movesMade]?.type).not.toBe('pay');
  }
  expect(told).toEqual(played.store.getState().events);
});

test('a replay stops at its ends, takes no move and leaves the game alone', () => {
  const before = played.store.getState();
  const replay = replayOf(played);
  replay.goTo(replay.lastStep + 5);
  expect(replay.client.store.getState().result).toEqual(before.result);
  replay.goTo(-1);
  replay.client.play(before.moves[0]);
  const refusal = { reason: 'not-your-seat' };
  expect(replay.client.store.getState()).toMatchObject({ movesMade: 0, refusal });
  expect(played.store.getState()).toBe(before);
});

test('a game from another revision of the rules has no replay', () => {
  const record = { ...played.store.getState(), revision: played.rules.revision - 1 };
  expect(replayOf(createMatch(powerFailure, played.setup, record))).toBeNull();
});

test('a game that goes on has no replay, which would show its hands', () => {
  expect(replayOf(matchOf({}, stackByOdds))).toBeNull();
});

test('a fall is shown on the table as it was before, and its step after it', () => {
  const replay = replayOf(played);
  const made = played.store.getState().moves.findIndex(({ outcome }) => outcome === 'collapsed');
  const step = replay.stepAt(made + 1);
  const { store } = replay.client;
  replay.goTo(step);
  expect(store.getState()).toMatchObject({ movesMade: made + 1, towerAction: null });
  replay.goTo(step, { showFall: true });
  expect(store.getState()).toMatchObject({ movesMade: made, towerAction: { fallen: true } });
  replay.client.clearWreck();
  expect(store.getState()).toMatchObject({ movesMade: made + 1, towerAction: null });
});
