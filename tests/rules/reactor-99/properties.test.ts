import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { createRandom, pick } from '../../../src/rules/core/random';
import { DECK } from '../../../src/rules/reactor-99/cards';
import { reactorRules as rules } from '../../../src/rules/reactor-99/rules';
import { positions } from './table';

vi.setConfig({ testTimeout: 60_000 });

function checkGames(numRuns, check) {
  const property = fc.property(fc.integer({ min: 2, max: 6 }), fc.nat(), (seats, seed) => {
    check([...positions(seats, seed)], createRandom(seed));
  });
  fc.assert(property, { seed: 99, numRuns, endOnFailure: true });
}

const checkPositions = (numRuns, check) =>
  checkGames(numRuns, (game, random) => game.forEach((position) => check(position, random)));

const text = JSON.stringify;
const sorted = (cards) => text(cards.map(({ id }) => id).sort());
const allCards = ({ drawPile, discards, players }) =>
  sorted([...drawPile, ...discards, ...players.flatMap(({ hand }) => hand)]);
const anyViewer = (state, random) => pick(random, [null, ...state.players.keys()]);

test('the meter stays within 0 and 99, and every game ends with one player left', () => {
  checkGames(150, (game) => {
    expect(game.filter(({ state }) => !(state.meter >= 0 && state.meter <= 99))).toEqual([]);
    const { state, log } = game.at(-1);
    const { winners, scores, turns, rounds } = rules.result(state);
    const count = (type) => log.filter((event) => event.type === type).length;
    expect(scores.flatMap((tokens, seat) => (tokens === 0 ? [] : seat))).toEqual(winners);
    expect(count('overloaded')).toBe(3 * scores.length - scores[winners[0]]);
    expect([turns, rounds]).toEqual([count('turn-began'), count('round-began')]);
  });
});

test('cards are conserved', () => {
  checkPositions(20, ({ state }) => expect(allCards(state)).toBe(sorted(DECK)));
});

test('the legal moves are exactly those that are not refused', () => {
  checkPositions(10, ({ state }, random) => {
    for (const seat of new Set([state.turn.seat, pick(random, [...state.players.keys()])])) {
      const view = rules.view(state, seat);
      const conceivable = [
        ...[...new Set([...view.hand, pick(random, DECK)])].flatMap(({ id }) =>
          [undefined, 1, 2, 11].map((value) => ({ type: 'play', seat, card: id, value })),
        ),
        ...['stop', 'overload', 'gather'].map((type) => ({ type, seat })),
      ];
      const allowed = conceivable.filter((move) => !rules.refusal(view, move));
      expect(text(rules.moves(view))).toBe(text(allowed));
    }
  });
});

test('no move changes the state that it is given, and a state survives JSON', () => {
  checkPositions(5, ({ state }) => {
    const before = text(state);
    for (const move of rules.moves(rules.view(state, state.turn.seat))) {
      expect(text(rules.apply(state, move))).toBe(text(rules.apply(JSON.parse(before), move)));
    }
    expect(text(state)).toBe(before);
  });
});

test('a sample has the whole deck, and looks the same to its viewer', () => {
  checkPositions(10, ({ state }, random) => {
    const view = rules.view(state, anyViewer(state, random));
    const sample = rules.sample(view, [], random);
    expect(text(rules.view(sample, view.viewer))).toBe(text(view));
    expect(allCards(sample)).toBe(sorted(DECK));
  });
});

test("no view or log of a round names a card of the draw pile or of a rival's hand", () => {
  checkPositions(6, ({ state, log }, random) => {
    if (state.phase.step !== 'play') return;
    const viewer = anyViewer(state, random);
    const round = log.slice(log.findLastIndex(({ type }) => type === 'round-began'));
    const seen = text([rules.view(state, viewer), round.map((e) => rules.viewEvent(e, viewer))]);
    const hands = state.players.flatMap(({ hand }, seat) => (seat === viewer ? [] : hand));
    expect([...hands, ...state.drawPile].filter(({ id }) => seen.includes(text(id)))).toEqual([]);
    expect(seen).not.toContain(String(state.randomWord));
  });
});
