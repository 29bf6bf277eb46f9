// What a seat is told of a move, against what then happens in the real game.

import { expect, test } from 'vitest';
import { playHint } from '../../../src/games/power-play/bots/hint';
import { createRandom, pick } from '../../../src/rules/core/random';
import { decider, soleLeader } from '../../../src/rules/power-play/board';
import { playingMoves } from '../../../src/rules/power-play/legal-moves';
import { rehearse } from '../../../src/rules/power-play/rehearsal';
import { pointsDue } from '../../../src/rules/power-play/round-end-outlook';
import { playRules as rules } from '../../../src/rules/power-play/rules';
import { positions } from './table';

const random = createRandom(5);
const text = JSON.stringify;

/** Nobody responds, and each choice is made at random, until `isDone`. */
function playOn(from, move, isDone) {
  let { state, events } = rules.apply(from, move);
  while (!isDone(state)) {
    const moves = playingMoves(rules.view(state, decider(state)));
    const step = rules.apply(
      state,
      moves.find(({ type }) => type === 'decline') ?? pick(random, moves),
    );
    state = step.state;
    events = [...events, ...step.events];
  }
  return { state, events };
}

/** The real rules, from the effects of the round's end to its influence check. */
const scoredNow = (state) =>
  playOn(
    { ...state, phase: { step: 'round-end', next: 'effects' } },
    { type: 'proceed', seat: state.active },
    ({ phase }) => phase.next === 'degradation',
  ).state;

const TRIALS = [1, 2, 3, 4, 5, 6]
  .flatMap((seed) => [...positions({ seats: 2 + (seed % 3), responses: 'asked' }, seed)])
  .filter(({ state }) => state.phase.step === 'turn')
  .map(({ state }) => {
    const view = rules.view(state, decider(state));
    const move = pick(random, playingMoves(view));
    const real = playOn(state, move, ({ stack }) => stack.length === 0);
    return { state, view, move, real, rehearsal: rehearse(view, move) };
  });

test('every event of a rehearsal then happens, and so does every loss at random', () => {
  for (const { real, rehearsal } of TRIALS) {
    const happened = real.events.map((event) => text(event));
    expect(rehearsal.events.filter((event) => !happened.includes(text(event)))).toEqual([]);
    const losers = real.events.flatMap(({ type, from, seat, atRandom }) =>
      type === 'stolen' ? from : atRandom ? seat : [],
    );
    expect(losers).toEqual(expect.arrayContaining(rehearsal.randomLosses));
  }
  expect(
    TRIALS.filter(({ rehearsal }) => rehearsal.randomLosses.length > 0).length,
  ).toBeGreaterThan(5);
});

test('the locations end as in one of a rehearsal’s ends', () => {
  for (const { real, rehearsal } of TRIALS) {
    expect(rehearsal.ends.map(({ locations }) => text(locations))).toContain(
      text(real.state.locations),
    );
  }
  expect(TRIALS.filter(({ rehearsal }) => rehearsal.ends.length > 1).length).toBeGreaterThan(20);
});

test('the points that are due are those that the end of the round gives', () => {
  for (const { state, view } of TRIALS.filter((trial) => trial.state.stack.length === 0)) {
    const gained = scoredNow(state).players.map(
      ({ points }, seat) => points - state.players[seat].points,
    );
    expect(pointsDue(view)).toEqual(gained);
  }
});

test('a hint that promises a point, denies one or kills is borne out', () => {
  const borneOut = new Set();
  for (const { view, move, real } of TRIALS) {
    const { why, location } = playHint(view, move).reason;
    const scorer = () =>
      soleLeader(scoredNow(real.state).locations.find(({ id }) => id === location).influence);
    const kills = () =>
      real.events.some(({ type, card }) => type === 'killed' && card.id === move.onto);
    const holds = {
      'takes-point': () => scorer() === move.seat,
      'denies-point': () => scorer() === null,
      'kills-rival': kills,
      'clears-slot': kills,
    }[why];
    if (holds) borneOut.add(`${why} ${holds()}`);
  }
  expect([...borneOut].sort()).toEqual([
    'clears-slot true',
    'denies-point true',
    'kills-rival true',
    'takes-point true',
  ]);
});
