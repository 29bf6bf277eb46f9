import type { Seat } from '../core/contract';
import type { ActionCard, CardId } from './cards';
import type { Draft, Edition } from './edition';
import type { CarbonState, Player } from './state';
import type { ActionSpace, Turn } from './turn';

export function draftOf(edition: Edition, state: CarbonState): Draft {
  const { terms } = state;
  return {
    edition: terms ? { ...edition, terms } : edition,
    state: { ...state },
    events: [],
    revealed: false,
  };
}

export function activePlayer({ state }: Draft): Player {
  return state.players[state.turn.seat]!;
}

export function changePlayer({ state }: Draft, seat: Seat, change: Partial<Player>): void {
  state.players = state.players.with(seat, { ...state.players[seat]!, ...change });
}

export function changeTurn({ state }: Draft, change: Partial<Turn>): void {
  state.turn = { ...state.turn, ...change };
}

export function placeCube(draft: Draft, space: ActionSpace): void {
  changeTurn(draft, { actions: [...draft.state.turn.actions, space] });
}

export function addToHand(draft: Draft, seat: Seat, cards: readonly ActionCard[]): void {
  changePlayer(draft, seat, { hand: [...draft.state.players[seat]!.hand, ...cards] });
}

function split(cards: readonly ActionCard[], id: CardId): [ActionCard, ActionCard[]] {
  const card = cards.find((candidate) => candidate.id === id);
  if (!card) throw new RangeError(`The card ${id} is not where the move expects it.`);
  return [card, cards.filter((other) => other !== card)];
}

export function removeFromHand(draft: Draft, seat: Seat, id: CardId): ActionCard {
  const [card, hand] = split(draft.state.players[seat]!.hand, id);
  changePlayer(draft, seat, { hand });
  return card;
}

export function removeFromSupply({ state }: Draft, id: CardId): ActionCard {
  const [card, supply] = split(state.supply, id);
  state.supply = supply;
  return card;
}

export function discardFromHand(draft: Draft, seat: Seat, id: CardId): ActionCard {
  const card = removeFromHand(draft, seat, id);
  draft.state.discards = [...draft.state.discards, card];
  return card;
}
