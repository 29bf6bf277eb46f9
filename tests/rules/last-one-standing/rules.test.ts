import { describe, expect, test } from 'vitest';
import { BLOCKS_IN_BOX } from '../../../src/physics/units';
import { createRandom, nextFraction } from '../../../src/rules/core/random';
import { deckFor } from '../../../src/rules/last-one-standing/cards';
import { standingRules as rules } from '../../../src/rules/last-one-standing/rules';
import { scoresByRound } from '../../../src/ui/games/last-one-standing/scores-by-round';

const towerOf = (height) => Array.from({ length: height }, (_, block) => block);

/** Seat 0 starts. `changes` are made to the state as it is dealt. */
function table(options, changes = {}, seed = 1) {
  const dealt = rules.setup({ first: 0, startingBlocks: towerOf(3), ...options }, seed);
  const game = {
    state: { ...dealt.state, ...changes },
    log: [...dealt.events],
    get next() {
      return rules.pending(game.state)[0];
    },
    get result() {
      return rules.result(game.state);
    },
    take({ state, events }) {
      game.state = state;
      game.log.push(...events);
      return game;
    },
    /** Draws first, if a card is due. */
    stack(verdict) {
      const { seat } = game.state;
      if (game.next.by !== 'tower') game.take(rules.apply(game.state, { type: 'draw', seat }));
      return game.take(rules.tower.apply(game.state, { type: 'stack', seat, ...verdict }));
    },
    stand: () => game.stack({ outcome: 'stood', blocks: towerOf(game.state.tower.length + 1) }),
    fall: () => game.stack({ outcome: 'collapsed', why: null }),
  };
  return game;
}

describe('a turn', () => {
  test('begins with a card, which only its player may draw', () => {
    const { state, next } = table({ seats: 3 });
    expect(next).toEqual({ by: 0, private: false });
    const movesOf = (seat) => rules.moves(rules.view(state, seat));
    expect([0, 1, null].map(movesOf)).toEqual([[{ type: 'draw', seat: 0 }], [], []]);
    expect(rules.refusal(rules.view(state, 1), { type: 'draw', seat: 1 })).not.toBeNull();
    const early = { type: 'stack', seat: 0, outcome: 'stood', blocks: towerOf(4) };
    expect(() => rules.tower.apply(state, early)).toThrow('No block is due');
  });

  test('with Two blocks passes on after the second, or at a fall', () => {
    const twice = () => table({ seats: 2 }, { card: 'two' });
    expect(twice().stand().next).toMatchObject({ by: 'tower', seat: 0, block: 2, of: 2 });
    expect(twice().stand().stand().next.by).toBe(1);
    expect(twice().fall().next.by).toBe(1);
  });

  test('draws every card of the deck before any comes again, in an order that no view tells', () => {
    const cardsOf = (seed) => {
      const game = table({ seats: 2 }, { goal: Infinity }, seed);
      while (game.state.turns <= 2 * deckFor('hex').length) game.stand();
      return game.log.flatMap((event) => (event.type === 'drew' ? event.card : []));
    };
    const cards = cardsOf(1);
    expect(cards.slice(0, 18).toSorted()).toEqual(deckFor('hex').toSorted());
    expect(cards.slice(18).toSorted()).toEqual(deckFor('hex').toSorted());
    expect(cardsOf(2)).not.toEqual(cards);
    const [one, other] = [1, 2].map((seed) => rules.view(table({ seats: 2 }, {}, seed).state, 0));
    expect(one).toEqual(other);
  });

  test('with cubes is never Upright', () => {
    expect(table({ seats: 2 }).state.deck).toContain('upright');
    expect(table({ seats: 2, blocks: 'cube' }).state.deck).not.toContain('upright');
  });
});

describe('against each other', () => {
  test('whoever topples the tower loses a life, and the next player has a fresh one', () => {
    const { state } = table({ seats: 3, lives: 2 }, { tower: towerOf(12) }).fall();
    expect(state).toMatchObject({ lives: [1, 2, 2], seat: 1, tower: towerOf(3) });
  });

  test('once somebody is out, they are passed over and the tower stays tall', () => {
    const game = table({ seats: 3, lives: 1 }, { tower: towerOf(12), deck: ['plain'] }).fall();
    expect(game.state.tower).toEqual(towerOf(10));
    while (game.state.round === 1) game.stand();
    expect(game.next.by).toBe(1);
    expect(table({ seats: 3, lives: 1 }, { tower: towerOf(4) }).fall().state.tower).toHaveLength(3);
  });

  test('the last with a life wins, and the others rank by how long they lasted', () => {
    const game = table({ seats: 3, lives: 1, first: 1 }).fall().fall();
    expect(game.result).toMatchObject({ winners: [0], scores: [2, 0, 1], collapses: 2 });
    expect(game.result.uncontested).toBeUndefined();
    expect(scoresByRound(game.log)).toEqual([
      [1, 1, 1],
      [1, 0, 0],
    ]);
  });

  test('if the whole box stands, the most lives win', () => {
    const nearlyAll = { tower: towerOf(BLOCKS_IN_BOX - 1), lives: [1, 2, 2] };
    const { result } = table({ seats: 3 }, nearlyAll).stand();
    expect(result).toMatchObject({ winners: [1, 2], scores: [0, 1, 1], ending: 'height' });
  });
});

describe('together', () => {
  test('everyone wins at the height', () => {
    const game = table({ seats: 3, together: 8 }, { tower: towerOf(6) });
    expect(game.stand().result).toBeNull();
    const won = { winners: [0, 1, 2], scores: [8, 8, 8], uncontested: true };
    expect(game.stand().result).toMatchObject(won);
  });

  test('a fall costs everyone a life, and with the last nobody wins', () => {
    const game = table({ seats: 2, together: 8, lives: 2 }).stand().fall();
    expect(game.state.lives).toEqual([1, 1]);
    expect(game.fall().result).toMatchObject({ winners: [], scores: [4, 4], ending: 'no-lives' });
  });
});

test('alone there are no cards, and the score is the tallest of three towers', () => {
  const game = table({ seats: 1 });
  expect(game.next).toEqual({ by: 'tower', seat: 0, block: 1, of: 1 });
  const { result, log } = game.fall().stand().stand().fall().stand().fall();
  expect(result).toMatchObject({ scores: [5], collapses: 3, uncontested: true });
  expect(scoresByRound(log).flat()).toEqual([3, 3, 4, 5, 3, 4, 4]);
});

test.each([2, 3, 4, 5, 6])('any game of %i ends, and nobody who is out has a turn', (seats) => {
  for (let seed = 0; seed < 30; seed++) {
    const game = table({ seats, first: undefined }, {}, seed);
    const random = createRandom(seed);
    while (!game.result) {
      expect(rules.isOut(game.state, game.state.seat)).toBe(false);
      if (nextFraction(random) < 0.15) game.fall();
      else game.stand();
    }
    const { lives, startingLives } = game.state;
    const lost = lives.reduce((sum, left) => sum + startingLives - left, 0);
    expect([lost, game.next]).toEqual([game.result.collapses, undefined]);
  }
});
