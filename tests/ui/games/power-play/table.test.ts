import { describe, expect, test } from 'vitest';
import { forcedMove } from '../../../../src/games/power-play/pace';
import { createRandom } from '../../../../src/rules/core/random';
import { decider } from '../../../../src/rules/power-play/board';
import { playingMoves } from '../../../../src/rules/power-play/legal-moves';
import { rehearse } from '../../../../src/rules/power-play/rehearsal';
import { prospectsOf } from '../../../../src/ui/games/power-play/board/prospects';
import { flightsBetween } from '../../../../src/ui/games/power-play/flights/flights';
import { logLine } from '../../../../src/ui/games/power-play/log';
import { briefingOf } from '../../../../src/ui/games/power-play/panel/briefing';
import { expectation } from '../../../../src/ui/games/power-play/panel/expectation';
import { forecastOf } from '../../../../src/ui/games/power-play/panel/forecast';
import {
  cardsOnOffer,
  isSameMove,
  moveAtLocation,
  moveAtSlot,
  NO_PLAN,
  planFor,
  planWithCard,
} from '../../../../src/ui/games/power-play/table/plan';
import { nameSeats } from '../../../../src/ui/kit/seats';
import { catchUp } from '../../../../src/ui/match/catch-up';
import { MARKET, stage } from '../../../rules/power-play/table';
import { busyMove, playMatch, stagedPlay } from './staged';

const FOUR = ['human', 'regular', 'regular', 'regular'];
const SEATS = nameSeats(FOUR.map((player) => ({ player, name: '' })));

/** Each decision of a few games, and what came of it, as the decider and an onlooker saw them. */
const DECISIONS = [1, 2, 3, 4, 5, 6].flatMap((seed) => {
  const match = playMatch(FOUR.slice(0, 2 + (seed % 3)), seed);
  const seats = SEATS.slice(0, match.setup.seats.length);
  const random = createRandom(seed);
  const sight = (viewer) => ({ view: match.view(viewer), log: match.log(viewer) });
  const decisions = [];
  while (!match.store.getState().result) {
    const seat = decider(match.view(null));
    const [own, before] = [sight(seat), sight(null)];
    const move = busyMove(playingMoves(own.view), random);
    match.play(move);
    const after = sight(null);
    decisions.push({
      ...own,
      seats,
      seat,
      move,
      before,
      after,
      events: after.log.slice(before.log.length),
    });
  }
  return decisions;
});

test('every legal move that has no button of its own can be reached by taps', () => {
  const reached = new Set();
  for (const { view, seat } of DECISIONS) {
    const picks = cardsOnOffer(view, true).flatMap((card) => planWithCard(view, seat, card) ?? []);
    const proposals = [NO_PLAN, ...picks].flatMap((plan) => [
      plan.move,
      ...view.locations.flatMap((location) => [
        moveAtLocation(view, seat, plan, location),
        ...location.slots.map((piece) => moveAtSlot(view, seat, plan, location, piece)),
      ]),
    ]);
    const tapped = playingMoves(view).filter(
      (move) =>
        'card' in move ||
        'location' in move ||
        ('option' in move && view.question.pick !== 'rival'),
    );
    expect(tapped.filter((move) => !proposals.some((one) => isSameMove(one, move)))).toEqual([]);
    for (const move of tapped) reached.add(view.question?.pick ?? move.type);
  }
  expect([...reached].sort()).toEqual([
    'deploy',
    'hand',
    'location',
    'piece',
    'power-play',
    'scrap',
    'use-location',
  ]);
});

test('the panel has words for every decision, before and after a move is picked', () => {
  for (const { view, log, seats, seat, move, before } of DECISIONS) {
    const turn = { seat, legal: playingMoves(view), refusal: null, plan: NO_PLAN, rehearsal: null };
    const rehearsal = move.type === 'proceed' ? null : rehearse(view, move);
    for (const playing of [
      { view, log, seats, turn },
      { view, log, seats, turn: { ...turn, plan: planFor(view, move), rehearsal } },
      { ...before, seats, turn: null },
    ]) {
      const { main = [], more = [] } = briefingOf(playing) ?? {};
      for (const line of [expectation(playing), ...main, ...more]) {
        expect(line).toMatch(/^[^]+[.?…]$/);
        expect(line).not.toMatch(/undefined|null|NaN/);
      }
    }
  }
});

describe('forecasts', () => {
  test('the crowns name those who then score, and stay on them through the check', () => {
    const checks = DECISIONS.filter(({ events }) => events[0]?.step === 'influence');
    expect(checks.length).toBeGreaterThan(20);
    for (const { before, after, events } of checks) {
      const scorers = before.view.locations.map(
        ({ id }) =>
          events.find(({ type, source }) => type === 'scored' && source === id)?.seat ?? null,
      );
      for (const { view, log } of [before, after]) {
        expect(prospectsOf(view, log).map(({ dominator }) => dominator)).toEqual(scorers);
      }
    }
  });

  test('an attack says who dies, and who would then score there', () => {
    const view = stage({ hands: [['bucket-truck']], board: { [MARKET]: ['ash-walker'] } }).view();
    const move = playingMoves(view).find(({ onto }) => onto);
    expect(
      forecastOf({ view, log: [], seats: SEATS }, planFor(view, move), rehearse(view, move)),
    ).toEqual([
      expect.stringMatching(/^\d against \d: Bucket Truck kills Ash Walker\.$/),
      'Scrap Market: you would gain influence and score.',
    ]);
  });

  const forecastFor = (view, move) =>
    forecastOf({ view, log: [], seats: SEATS }, planFor(view, move), rehearse(view, move));

  test('a discard at random is foretold without naming a card', () => {
    const view = stage({
      factions: ['jammers', 'magpies'],
      hands: [['heckler'], ['toll', 'bribe']],
      board: { [MARKET]: ['runner'] },
    })
      .deploy('heckler', MARKET)
      .view();
    const forecast = forecastFor(view, { type: 'decline', seat: 1 }).join(' ');
    expect(forecast).toContain('A card goes at random from');
    expect(forecast).not.toMatch(/Toll|Bribe/);
  });

  test('nothing is said of a location whose fate hangs on a choice still to be made', () => {
    const view = stage({
      factions: ['jammers', 'linemen'],
      hands: [['siren-van']],
      board: { [MARKET]: ['bucket-truck', 'apprentice'] },
    }).view();
    const move = playingMoves(view).find(({ location, onto }) => location === MARKET && !onto);
    expect(forecastFor(view, move)).toEqual([]);
  });
});

describe('a response window', () => {
  const windowWith = (hand) =>
    stage({
      factions: ['glowborn', 'linemen'],
      hands: [['slag-giant'], hand],
      decks: [undefined, ['hard-hats']],
      board: { [MARKET]: ['foreman'] },
    })
      .deploy('slag-giant', MARKET, 'foreman')
      .view();
  const declined = { type: 'decline', seat: 1 };

  test('is skipped for a lone person who holds no answer, but not for one who does', () => {
    expect(forcedMove(windowWith(['surveyor']), [], false)).toEqual(declined);
    expect(forcedMove(windowWith(['hard-hats']), [], false)).toBeNull();
  });

  test('is never skipped where another person could learn from that', () => {
    const empty = windowWith(['surveyor']);
    expect(forcedMove(empty, [], true)).toBeNull();
  });
});

test('no card flies face up unless an onlooker has seen it', () => {
  const flown = DECISIONS.flatMap(({ before, after, events }) =>
    flightsBetween(before, after, null)
      .filter(({ item }) => item.is === 'card')
      .map(({ item }) => events.some(({ card }) => card?.id === item.card.id)),
  );
  expect(new Set(flown)).toEqual(new Set([true]));
});

test('the curtain tells the last player of a round how that round ended', () => {
  const match = stagedPlay(['human', 'human'], ({ round }) => round === 2);
  const log = match.log(null);
  const last = log.findLast(
    ({ type }, index) => type === 'turn-began' && index < log.findIndex(({ step }) => step),
  );
  const lines = log.slice(0, -1).flatMap((event) => logLine(event, SEATS) ?? []);
  const told = catchUp(lines, last.seat).map(({ text }) => text);
  expect(told.join()).toMatch(/^The encounter was .*scored a point/);
});
