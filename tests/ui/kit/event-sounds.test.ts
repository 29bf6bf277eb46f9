import { expect, test } from 'vitest';
import { powerFailure } from '../../../src/games/power-failure/game';
import { newEvents } from '../../../src/match/client';
import { createMatch } from '../../../src/match/engine/match';
import { replayOf } from '../../../src/match/host/replay';
import { carbonCue } from '../../../src/ui/games/carbon/cues';
import { outcomeCue } from '../../../src/ui/kit/sound/cues';
import { screenOf } from '../../match/clients';
import { atFirstAction, setupFor, stagedGame } from '../../staged-games';

const PLAYERS = ['human', 'regular'];

function matchAt(wanted) {
  const { setup, store } = stagedGame(PLAYERS, wanted);
  return createMatch(powerFailure, setup, store.getState());
}

function cuesOf({ store }) {
  const cues = [];
  store.subscribe((now, earlier) => {
    cues.push(...newEvents(now, earlier).flatMap((event) => carbonCue(event, now.setup) ?? []));
  });
  return cues;
}

test('a move is heard, and taking it back is not', () => {
  const builds = (view) => powerFailure.rules.moves(view).filter(({ type }) => type === 'build');
  const match = matchAt((view) => atFirstAction(view) && builds(view).length > 0);
  const { moves } = match.store.getState();
  const cues = cuesOf(screenOf(match));
  match.play(builds(match.view(0))[0]);
  expect(cues).toEqual(['place']);
  match.undo();
  expect(match.store.getState().moves).toEqual(moves);
  expect(cues).toEqual(['place']);
});

test('jumps through a replay are silent, both ways', () => {
  const replay = replayOf(matchAt(({ phase }) => phase.step === 'over'));
  const cues = cuesOf(replay.client);
  for (const step of [20, replay.lastStep, 5, 4]) replay.goTo(step);
  expect(replay.client.store.getState().movesMade).toBeGreaterThan(0);
  expect(cues).toEqual([]);
});

test('only a person’s turn chimes, and only a person’s win gets the fanfare', () => {
  const cue = (event) => carbonCue(event, setupFor(PLAYERS));
  expect([0, 1].map((seat) => cue({ type: 'turn-started', seat }))).toEqual(['turn', null]);
  const endings = [[0], [1], [0, 1]].map((winners) => outcomeCue([0], winners));
  expect(endings).toEqual(['win', 'loss', 'win']);
  expect(outcomeCue([], [1])).toBe('win');
});
