import type { Seat } from '../core/contract';
import { pick } from '../core/random';
import { designOf, type Card } from './cards';
import { byLot, type Draft } from './draft';

export const HAND_SIZE = 4;

const without = (cards: readonly Card[], id: string) => cards.filter((card) => card.id !== id);

/** As many as the deck still has. */
export function draw(draft: Draft, seat: Seat, count: number): void {
  const secrets = draft.state.secrets[seat]!;
  const cards = count > 0 ? secrets.deck.slice(-count).reverse() : [];
  if (cards.length === 0) return;
  secrets.deck = secrets.deck.slice(0, -cards.length);
  secrets.hand = [...secrets.hand, ...cards];
  draft.events.push({ type: 'cards-drawn', seat, count: cards.length, cards });
  draft.revealed = true;
}

export function takeFromHand({ state }: Draft, seat: Seat, id: string): Card {
  const [secrets, player] = [state.secrets[seat]!, state.players[seat]!];
  const card = secrets.hand.find((each) => each.id === id)!;
  secrets.hand = without(secrets.hand, id);
  player.shown = without(player.shown, id);
  return card;
}

export function giveFaceUp({ state }: Draft, seat: Seat, card: Card): void {
  const [secrets, player] = [state.secrets[seat]!, state.players[seat]!];
  secrets.hand = [...secrets.hand, card];
  player.shown = [...player.shown, card];
}

/** To its first owner's scrapheap, or the encounter discards. A token vanishes. */
export function scrap({ state }: Draft, card: Card): void {
  if (card.owner !== null) {
    const owner = state.players[card.owner]!;
    owner.scrapheap = [...owner.scrapheap, card];
  } else if (designOf(card).type !== 'token') {
    state.encounterDiscards = [...state.encounterDiscards, card];
  }
}

export function discard(draft: Draft, seat: Seat, id: string, atRandom = false): void {
  const card = takeFromHand(draft, seat, id);
  scrap(draft, card);
  draft.events.push({ type: 'discarded', seat, card, atRandom });
}

function anyCardOf(draft: Draft, seat: Seat): Card | null {
  const { hand } = draft.state.secrets[seat]!;
  return hand.length > 0 ? byLot(draft, (random) => pick(random, hand)) : null;
}

export function discardAtRandom(draft: Draft, seat: Seat): void {
  const card = anyCardOf(draft, seat);
  if (card) discard(draft, seat, card.id, true);
}

export function steal(draft: Draft, seat: Seat, from: Seat): void {
  const card = anyCardOf(draft, from);
  if (!card) return;
  giveFaceUp(draft, seat, takeFromHand(draft, from, card.id));
  draft.events.push({ type: 'stolen', seat, from, card });
}

export function salvage(draft: Draft, seat: Seat, id: string): void {
  for (const player of draft.state.players) {
    const card = player.scrapheap.find((each) => each.id === id);
    if (!card) continue;
    player.scrapheap = without(player.scrapheap, id);
    giveFaceUp(draft, seat, card);
    draft.events.push({ type: 'salvaged', seat, card });
  }
}
