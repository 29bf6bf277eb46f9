import { createRandom, pick } from '../../../src/rules/core/random';
import { DECK } from '../../../src/rules/reactor-99/cards';
import { reactorRules as rules } from '../../../src/rules/reactor-99/rules';

/**
 * A round under way, with seat 0 to play. Hands and the `pile` (top card first) name kinds. With a
 * `pile`, every other card has been discarded; without one, every other card is still to be drawn.
 */
function stateWith({ hands, pile = null, tokens = [], owed = 1, ...board }) {
  const rest = [...DECK];
  const take = (kind) => rest.splice(rest.map((card) => card.kind).lastIndexOf(kind), 1)[0];
  const players = hands.map((hand, seat) => ({ hand: hand.map(take), tokens: tokens[seat] ?? 3 }));
  const drawPile = pile ? pile.map(take).reverse() : rest.splice(0).reverse();
  return {
    ...rules.setup({ seats: hands.length }, 1).state,
    players,
    drawPile,
    discards: rest,
    first: 0,
    leader: 0,
    turn: { seat: 0, owed, extras: 0, passesBuck: false },
    ...board,
  };
}

/** Makes moves for whoever is to play, and throws if the rules refuse one. */
export function tableWith(position) {
  const table = {
    state: stateWith(position),
    log: [],
    view: (viewer = table.state.turn.seat) => rules.view(table.state, viewer),
    moves: () => rules.moves(table.view()),
    hand: (seat) => table.state.players[seat].hand.map(({ kind }) => kind),
    tokens: () => table.state.players.map(({ tokens }) => tokens),
    /** `what` is a kind of card, or a move's type. */
    moveFor(what, value) {
      const { seat } = table.state.turn;
      if (['stop', 'overload', 'gather'].includes(what)) return { type: what, seat };
      const card = table.view().hand.find(({ kind }) => kind === what)?.id;
      return { type: 'play', seat, card, ...(value && { value }) };
    },
    refusal: (what, value) => rules.refusal(table.view(), table.moveFor(what, value)),
    play(what, value) {
      const refusal = table.refusal(what, value);
      if (refusal) throw new Error(`${what}: ${refusal.reason}`);
      const step = rules.apply(table.state, table.moveFor(what, value));
      table.state = step.state;
      table.log.push(...step.events);
      return step;
    },
  };
  return table;
}

const anyMove = ({ view }, random) => pick(random, rules.moves(view));

/** Every position of a game, the last one too. A seat without a bot moves at random. */
export function* positions(seats, seed, bots = []) {
  const random = createRandom(seed);
  let { state, events: log } = rules.setup({ seats }, seed);
  for (;;) {
    yield { state, log };
    const seat = rules.pending(state)[0]?.by;
    if (seat === undefined) return;
    const view = rules.view(state, seat);
    const seen = log.map((event) => rules.viewEvent(event, seat));
    const move = (bots[seat] ?? anyMove)({ view, seen }, random);
    const refusal = rules.refusal(view, move);
    if (refusal) throw new Error(`${JSON.stringify(move)}: ${refusal.reason}`);
    const step = rules.apply(state, move);
    [state, log] = [step.state, [...log, ...step.events]];
  }
}
