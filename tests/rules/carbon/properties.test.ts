import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createRandom, pick } from '../../../src/rules/core/random';
import {
  botsAt,
  LONGEST_GAME,
  permuteHidden,
  positions,
  seenBy,
  TOWER_RISK,
  towerMove,
} from './play-out';
import { ids } from './table';
import { TOWER_GAMES } from './tower-games';

const games = fc.record({
  bots: fc.array(fc.constantFrom('random', 'novice'), {
    minLength: 2,
    maxLength: 4,
  }),
  seed: fc.nat(),
  risk: fc.constantFrom(TOWER_RISK, Array(24).fill(0)),
  bumps: fc.constantFrom(0, 0.05),
  choicesWait: fc.boolean(),
});

/** Checks every `stride`th position of some seeded games, short of the final one. */
function checkPositions(game, numRuns, stride, check) {
  const property = fc.property(games, ({ bots, seed, ...table }) => {
    const random = createRandom(seed);
    [...positions(game, botsAt(game, bots), seed, table)]
      .slice(0, -1)
      .forEach((position, index) => {
        if (index % stride === 0) check(position, random);
      });
  });
  fc.assert(property, { seed: 2021, numRuns, endOnFailure: true });
}

const text = JSON.stringify;
const anyViewer = (state, random) => pick(random, [null, ...state.players.keys()]);
const sorted = (cards) => ids(cards).sort().join();
const actionCards = ({ deck, supply, discards, turn, players }) =>
  [
    deck,
    supply,
    discards,
    turn.events,
    ...players.flatMap(({ hand, plants }) => [hand, plants]),
  ].flat();
const cityCards = ({ cityDeck, cityRow, players }) =>
  [cityDeck, cityRow, ...players.map(({ cities }) => cities)].flat();

function freeze(value) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  Object.values(value).forEach(freeze);
  return Object.freeze(value);
}

function conceivableMoves(state, seat, random) {
  const cards = [
    ...ids([...state.supply, ...state.players[seat].hand]),
    pick(random, state.cardList.actions).id,
  ];
  const targets = [
    null,
    ...[0, 1, 2, 3, 4].map((rival) => ({ kind: 'rival', rival })),
    ...state.cardList.cities.map(({ id }) => ({ kind: 'city', city: id })),
    ...cards.map((card) => ({ kind: 'plant', card })),
  ];
  const counts = [0, 1, 2, 3, 4, 5, 6, 7];
  const sets = ids(state.cityRow).reduce(
    (all, id) => all.flatMap((set) => [set, [...set, id]]),
    [[]],
  );
  return [
    { type: 'decline', seat },
    { type: 'pass', seat },
    ...['take', 'build', 'pay', 'discard'].flatMap((type) =>
      cards.map((card) => ({ type, seat, card })),
    ),
    ...cards.flatMap((card) =>
      targets.map((target) => ({ type: 'play-event', seat, card, target })),
    ),
    ...['coal', 'gas', 'nuclear'].flatMap((source) =>
      counts.flatMap((plants) =>
        counts.map((substitutes) => ({ type: 'activate', seat, source, plants, substitutes })),
      ),
    ),
    ...sets.map((cities) => ({ type: 'claim-cities', seat, cities })),
  ];
}

describe.each(Object.entries(TOWER_GAMES))('%s', { timeout: 60_000 }, (_name, game) => {
  const { rules } = game;
  const inPlay = checkPositions.bind(null, game);
  const deciderView = (state) =>
    rules.view(state, rules.pending(state)[0].seat ?? rules.pending(state)[0].by);

  test('someone always has a legal move, and every game ends', () => {
    inPlay(16, 1, ({ state }) => {
      const waitsForTower = rules.pending(state)[0].by === 'tower';
      expect(rules.moves(deciderView(state)).length === 0).toBe(waitsForTower);
    });
  });

  test('no game of random moves sticks, at any table', () => {
    const property = fc.property(games, ({ bots, seed, choicesWait, ...tower }) => {
      const random = createRandom(seed);
      let { state } = rules.setup(game.options(bots.length, undefined, choicesWait), seed);
      for (let moves = 0; moves < LONGEST_GAME && !rules.result(state); moves++) {
        const forTower = towerMove(rules, state, random, tower);
        ({ state } = forTower
          ? rules.tower.apply(state, forTower)
          : rules.apply(state, pick(random, rules.moves(deciderView(state)))));
      }
      expect(rules.result(state)).not.toBeNull();
    });
    fc.assert(property, { seed: 2018, numRuns: 400, endOnFailure: true });
  });

  test('cards are conserved', () => {
    inPlay(8, 3, ({ state }) => {
      expect(sorted(actionCards(state))).toBe(sorted(state.cardList.actions));
      expect(sorted(cityCards(state))).toBe(sorted(state.cardList.cities));
    });
  });

  test('the log accounts for every block, and one is always left to stack', () => {
    const start = game.options(2).startingBlocks.length;
    const change = {
      'block-stacked': (height) => height + 1,
      'tower-cut': (height) => height - 12,
      'tower-collapsed': () => 0,
      'tower-rebuilt': (height) => height + start,
    };
    inPlay(10, 3, ({ state, log }) => {
      const logged = log.reduce((height, event) => change[event.type]?.(height) ?? height, start);
      expect(state.tower.length).toBe(logged);
      expect(logged).toBeLessThan(24);
    });
  });

  test('the legal moves are exactly those that are not refused', () => {
    inPlay(8, 5, ({ state }, random) => {
      const view = deciderView(state);
      const allowed = conceivableMoves(state, view.viewer, random).filter(
        (move) => !rules.refusal(view, move),
      );
      const lines = (moves) => [...new Set(moves.map((move) => text(move)))].sort();
      expect(lines(rules.moves(view))).toEqual(lines(allowed));
    });
  });

  test('no move changes the state that it is given, and a state survives JSON', () => {
    inPlay(5, 11, ({ state }, random) => {
      const revived = freeze(JSON.parse(text(state)));
      expect(revived).toStrictEqual(state);
      const moves = rules.moves(deciderView(revived));
      for (const move of moves) rules.apply(revived, move);
      const fall = { type: 'stack', seat: state.turn.seat, outcome: 'collapsed', why: null };
      const [apply, move] = moves.length
        ? [rules.apply, pick(random, moves)]
        : [rules.tower.apply, fall];
      expect(text(apply(revived, move))).toBe(text(apply(state, move)));
    });
  });

  test('permuting hidden cards changes no view and no legal move', () => {
    inPlay(8, 5, ({ state }, random) => {
      const viewer = anyViewer(state, random);
      const [real, permuted] = [state, permuteHidden(rules, state, viewer, random)].map((each) =>
        rules.view(each, viewer),
      );
      expect(text(permuted)).toBe(text(real));
      expect(text(rules.moves(permuted))).toBe(text(rules.moves(real)));
    });
  });

  test('permuting hidden cards changes no viewed event, unless the move turns a card over', () => {
    inPlay(8, 3, ({ state }, random) => {
      const view = deciderView(state);
      const permuted = permuteHidden(rules, state, view.viewer, random);
      const turnedOver = ['supply-refilled', 'cities-dealt', 'discards-turned-up', 'game-over'];
      const shown = ({ events }) =>
        seenBy(rules, events, view.viewer).filter(
          ({ type, cards }) => !turnedOver.includes(type) && !(type === 'cards-drawn' && cards),
        );
      for (const move of rules.moves(view).filter(({ type }) => type === 'play-event')) {
        const [real, other] = [state, permuted].map((each) => rules.apply(each, move));
        // A draw changes the weather, and so what follows it: compare up to and including the draw.
        const upToDraw = (step) =>
          shown(step).filter(
            ({ type }) => !step.revealed || type === 'cards-drawn' || type === 'event-played',
          );
        expect(text(upToDraw(other))).toBe(text(upToDraw(real)));
      }
    });
  });

  test("the opening log names no card of the deck or of a rival's hand", () => {
    inPlay(10, Infinity, ({ state, log }) => {
      const seen = text(seenBy(rules, log, 0));
      const hidden = [
        ...state.deck,
        ...state.cityDeck,
        ...state.players.slice(1).flatMap(({ hand }) => hand),
      ];
      expect(ids(hidden).filter((id) => seen.includes(text(id)))).toEqual([]);
    });
  });

  test('no later event names a card that stays hidden from its viewer', () => {
    const hiddenFrom = (viewer, { deck, cityDeck, players }) =>
      ids(
        [deck, cityDeck, ...players.map(({ hand }, seat) => (seat === viewer ? [] : hand))].flat(),
      );
    let before;
    inPlay(8, 1, ({ state, log }) => {
      const isSameGame = before?.log[0] === log[0];
      for (const viewer of isSameGame ? [null, ...state.players.keys()] : []) {
        const events = seenBy(rules, log.slice(before.log.length), viewer);
        // A card may be given up in plain sight, and be shuffled into the deck by the same move.
        const seen = text(events.filter(({ type }) => !/paid|discarded|played/.test(type)));
        const named = (each) => hiddenFrom(viewer, each).filter((id) => seen.includes(`"${id}"`));
        expect(named(state).filter((id) => named(before.state).includes(id))).toEqual([]);
      }
      before = { state, log };
    });
  });

  test('a sample agrees with the view, and with what the log has shown', () => {
    inPlay(8, 9, ({ state, log }, random) => {
      const viewer = anyViewer(state, random);
      const view = rules.view(state, viewer);
      const sample = rules.sample(view, seenBy(rules, log, viewer), random);
      expect(text(rules.view(sample, viewer))).toBe(text(view));
      expect(sorted(actionCards(sample))).toBe(sorted(state.cardList.actions));
      const lastSeen = (id) =>
        log.findLast(
          (event) => event.card?.id === id || event.cards?.some((card) => card.id === id),
        );
      state.players.forEach(({ hand, cities }, seat) => {
        const takenInSight = ids(hand).filter((id) => lastSeen(id).type === 'card-taken');
        expect(ids(sample.players[seat].hand)).toEqual(expect.arrayContaining(takenInSight));
        expect(sorted(sample.players[seat].cities)).toBe(sorted(cities));
      });
    });
  });
});
