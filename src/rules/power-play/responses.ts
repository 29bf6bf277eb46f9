import type { Seat } from '../core/contract';
import { clockwise, countAt, isAgent, locationOf } from './board';
import { designOf, type Card, type CardKind } from './cards';
import type { Draft } from './draft';
import { takeFromHand } from './hands';
import { powerOf } from './power';
import type { Announcement, Board, Order, Orders, PlayState } from './state';
import type { Stipulation } from './vocabulary';

/** An agent of this much power is worth a response under a `high-stakes` order. */
export const HIGH_STAKES = 3;

export const orderFor = (orders: Orders, kind: CardKind): Order => orders[kind] ?? 'always';

/** The stipulation that an announcement meets for a seat. */
function occasionFor(board: Board, seat: Seat, frame: Announcement): Stipulation | null {
  if (frame.seat === seat) return null;
  if (frame.type === 'power-play') return 'rival-power-play';
  const location = locationOf(board, frame.location);
  const occupant = location.slots[frame.slot];
  if (occupant) return occupant.seat === seat ? 'your-agent-attacked' : null;
  return designOf(frame.card).type === 'agent' && countAt(location, seat, isAgent) > 0
    ? 'rival-deploys'
    : null;
}

/** Those of the cards with which a seat could answer. */
export function responsesAmong(
  board: Board,
  seat: Seat,
  frame: Announcement,
  cards: readonly Card[],
): Card[] {
  const occasion = occasionFor(board, seat, frame);
  if (!occasion) return [];
  return cards.filter((card) => {
    const design = designOf(card);
    return design.type === 'power-play' && design.when === occasion;
  });
}

/**
 * The cards that an onlooker cannot rule out of a seat's hand. Hand and deck together are public:
 * they are what is left of the faction's list, and what the seat was seen to take.
 */
function mayHold({ players, secrets }: PlayState, seat: Seat): readonly Card[] {
  const { hand, deck } = secrets[seat]!;
  return hand.length > players[seat]!.shown.length ? hand.concat(deck) : hand;
}

/** Whether a seat gets its moment in a window. It never depends on what the seat really holds. */
export function mightRespond(state: PlayState, seat: Seat, frame: Announcement): boolean {
  return responsesAmong(state, seat, frame, mayHold(state, seat)).length > 0;
}

/** Clockwise from the actor, or for a creature from the round's leader. */
export function windowAfter(board: Board, actor: Seat | null): Seat[] {
  return clockwise(board, actor ?? board.leader).filter((seat) => seat !== actor);
}

/** The stakes are the agent that is attacked or deployed, or a Power Play aimed at one's own card. */
function isHighStakes(board: Board, seat: Seat, frame: Announcement): boolean {
  if (frame.type === 'power-play') return board.stack.some((other) => other.seat === seat);
  const location = locationOf(board, frame.location);
  const piece = location.slots[frame.slot] ?? { card: frame.card, seat: frame.seat, boost: 0 };
  return powerOf(board, location, piece) >= HIGH_STAKES;
}

/** The card that a seat's standing orders play. */
export function orderedResponse(
  state: PlayState,
  seat: Seat,
  frame: Announcement,
): Card | undefined {
  const { hand, orders } = state.secrets[seat]!;
  return responsesAmong(state, seat, frame, hand).find(({ kind }) => {
    const order = orderFor(orders, kind);
    return order === 'always' || (order === 'high-stakes' && isHighStakes(state, seat, frame));
  });
}

/** A copy in which every seat is asked, so that no order plays a card of a guessed hand. */
export function withoutOrders(world: PlayState): PlayState {
  return { ...world, players: world.players.map((player) => ({ ...player, responses: 'asked' })) };
}

/** The seat at the head of the open window has had its moment. */
export function moveWindowOn({ state: { stack } }: Draft): void {
  const top = stack.at(-1);
  if (top && top.type !== 'effect')
    stack[stack.length - 1] = { ...top, window: top.window.slice(1) };
}

/** A seat that responds stays at the head of its window, and is asked again once this has resolved. */
export function makePowerPlay(draft: Draft, seat: Seat, id: string): void {
  const card = takeFromHand(draft, seat, id);
  draft.state.stack.push({
    type: 'power-play',
    seat,
    card,
    window: windowAfter(draft.state, seat),
  });
  draft.events.push({ type: 'power-play-made', seat, card });
}
