// A game is played twice by the same moves, the second time with all that the first seat may not know
// changed. That seat and the shared screen must be sent the very same frames.

import { afterEach, expect, test, vi } from 'vitest';
import { CATALOGUE, GAME_IDS } from '../../src/games/catalogue';
import { createRandom, pick } from '../../src/rules/core/random';
import { playingMoves } from '../../src/rules/power-play/legal-moves';
import { roomFor, until } from './rooms';

vi.mock('../../src/rooms/codes', async (original) => ({
  ...(await original()),
  freshKey: () => 'c0ffee'.repeat(10) + 'abcd',
}));
afterEach(() => vi.restoreAllMocks());

const RIVAL = 1;

/** Within each pile, the cards that nobody but the rival has seen all change places. */
function permuting(pilesOf) {
  return (deal, { state, events, moves }) => {
    const open = events.filter(({ type, seat }) => type !== 'cards-drawn' || seat !== RIVAL);
    const seen = JSON.stringify([open, moves]);
    const swaps = new Map();
    for (const pile of pilesOf(state)) {
      const hidden = pile.filter(({ id }) => !seen.includes(`"${id}"`));
      hidden.forEach((card, at) => swaps.set(JSON.stringify(card), hidden.at(at - 1)));
    }
    const { cardList } = deal.state;
    const swap = (_key, value) => (value?.id && swaps.get(JSON.stringify(value))) || value;
    const twin = JSON.parse(JSON.stringify(deal), swap);
    return { ...twin, state: { ...twin.state, ...(cardList && { cardList }) } };
  };
}

const CARBON = {
  steps: 8,
  // A card's back shows its weather.
  twinDeal: permuting(({ players, deck, cityDeck }) => {
    const cards = [...players[RIVAL].hand, ...deck];
    const backs = new Set(cards.map(({ weather }) => weather));
    return [...[...backs].map((back) => cards.filter(({ weather }) => weather === back)), cityDeck];
  }),
};

/** `choose` may give a move in place of a random one, and `twinMove` changes the secret in it. */
const GAMES = {
  'power-failure': CARBON,
  'power-on': CARBON,
  'reactor-99': {
    steps: 6,
    twinDeal: permuting(({ players, drawPile }) => [[...players[RIVAL].hand, ...drawPile]]),
  },
  'power-play': {
    steps: 16,
    twinDeal: permuting(({ secrets: [own, rival], encounters }) => [
      [...rival.hand, ...rival.deck],
      own.deck,
      encounters,
    ]),
    // The rival gives an order and has it wait, as one that was carried out would be no secret.
    choose({ viewer: seat, players, orders }, moves) {
      const [isOn, hasOrder] = [players[seat].responses === 'orders', Object.keys(orders)[0]];
      if (seat !== RIVAL || (hasOrder && !isOn)) return undefined;
      if (isOn && !hasOrder) return moves.find(({ order }) => order === 'never');
      return { type: 'set-responses', seat, responses: isOn ? 'asked' : 'orders' };
    },
    twinMove: (move) => (move.type === 'order' ? { ...move, order: 'high-stakes' } : move),
  },
  'power-grid': {
    steps: 8,
    twinDeal({ state, ...deal }, end) {
      const drawn = state.deck.length - end.state.deck.length;
      const deck = [...state.deck.slice(0, drawn), ...state.deck.slice(drawn).toReversed()];
      return { ...deal, state: { ...state, deck, reshuffle: state.reshuffle.toReversed() } };
    },
    choose({ viewer: seat, phase }, moves) {
      if (phase.name !== 'bidding') return moves[0];
      if (seat === RIVAL) return { type: 'bid-up-to', seat, amount: 30 };
      return moves.find(({ type }) => type === 'pass') ?? moves[0];
    },
    twinMove: (move) => (move.type === 'bid-up-to' ? { ...move, amount: 35 } : move),
  },
  'last-one-standing': {
    steps: 1,
    // Its one secret is its generator: this finds another that draws the same first card.
    twinDeal(deal, { moves: [draw] }, rules) {
      const drawnFrom = (state) => JSON.stringify(rules.view(rules.apply(state, draw).state, null));
      for (let drawn = 100; ; drawn++) {
        const state = { ...deal.state, word: { ...deal.state.word, drawn } };
        if (drawnFrom(state) === drawnFrom(deal.state)) return { ...deal, state };
      }
    },
  },
};

/** Two people take so many steps, each when the host is at rest. The first then changes device. */
async function play(game, steps, moveFor) {
  const server = await roomFor(game, ['human', 'human']);
  const table = await server.enter();
  const people = await server.begin(2);
  const isAsked = ({ told }) => told().deciding !== null || told().towerAction?.drives;
  const { versions } = server.room.playing.host.table;
  const atRest = () =>
    [table, ...people].every(({ told }) => told()?.version === versions.position) &&
    people.some(isAsked);

  const moves = [];
  for (let step = 0; step < steps; step++) {
    await until(atRest);
    const { told, state } = people.find(isAsked);
    const { version, towerAction, view } = told();
    if (towerAction) state().game.choosePlacing({});
    else {
      moves.push(moveFor(view, moves.length));
      state().game.play(moves.at(-1));
    }
    await until(() => told().version > version || told().refusal);
    expect(told().refusal).toBeNull();
  }
  await until(atRest);
  const phone = await server.enter(people[0].state().secret);
  await until(phone.told);
  const frames = [table, people[0], phone].map(({ heard }) => [...heard]);
  return { frames, moves, end: server.match.store.getState() };
}

test.each(GAME_IDS)(
  '%s: what a screen may not know changes no frame that it is sent',
  async (id) => {
    const { steps, twinDeal, choose, twinMove } = GAMES[id];
    const { rules } = await CATALOGUE[id].load();
    const random = createRandom(1);
    const real = await play(id, steps, (view) => {
      const legal = rules.moves(view);
      return (
        choose?.(view, legal) ??
        pick(
          random,
          legal.filter(({ type }) => type !== 'set-responses'),
        )
      );
    });

    const { setup } = rules;
    vi.spyOn(rules, 'setup').mockImplementation((options, seed) =>
      typeof seed === 'string'
        ? twinDeal(setup(options, seed), real.end, rules)
        : setup(options, seed),
    );
    const moves = twinMove ? real.moves.map(twinMove) : real.moves;
    const twin = await play(id, steps, (_view, made) => moves[made]);

    expect(twin.frames).toEqual(real.frames);
    // The two games did differ: in the deal, in the rival's hand if there is one, and in secret moves.
    const differs = (part) => JSON.stringify(part(twin)) !== JSON.stringify(part(real));
    const handOf = ({ end }) => rules.view(end.state, RIVAL).hand;
    expect([({ end }) => end.state, handOf, (game) => game.moves].map(differs)).toEqual([
      true,
      handOf(real) !== undefined,
      twinMove !== undefined,
    ]);
  },
);

test('a person who cannot respond in Power Play is asked all the same, or rivals would know', async () => {
  const random = createRandom(1);
  const choices = [];
  await play('power-play', 20, (view) => {
    choices.push(playingMoves(view).map(({ type }) => type));
    return pick(random, playingMoves(view));
  });
  expect(choices).toContainEqual(['decline']);
});
