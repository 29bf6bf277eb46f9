import type { Draft } from './draft';
import { meterAfter } from './meter';
import type { Play } from './move';
import { endTurn } from './turn';
import { survivors } from './turn-order';

function reverse({ state, events }: Draft): void {
  if (survivors(state.players).length === 2) return;
  state.direction = state.direction === 'left' ? 'right' : 'left';
  events.push({ type: 'direction-changed', direction: state.direction });
}

export function playCard(draft: Draft, { seat, card: id, value }: Play): void {
  const { state, events } = draft;
  const { turn, meter: from } = state;
  const { hand } = state.players[seat]!;
  const place = hand.findIndex((held) => held.id === id);
  const card = hand[place];
  if (!card) throw new RangeError(`The card ${id} is not in the hand of seat ${seat}.`);
  hand.splice(place, 1);
  state.discards.push(card);
  state.meter = meterAfter(from, card.kind, value);
  events.push({ type: 'card-played', seat, card, from, to: state.meter });

  // The debt is paid first, so that an extra card can never be the cause of an overload.
  if (turn.owed > 0) turn.owed--;
  else turn.extras--;
  if (card.kind === 'overclock') turn.extras++;
  if (card.kind === 'buck') turn.passesBuck = true;
  if (card.kind === 'reverse') reverse(draft);
  if (hand.length === 0 || turn.owed + turn.extras === 0) endTurn(draft);
}

export function declineExtra(draft: Draft): void {
  draft.events.push({ type: 'extra-declined', seat: draft.state.turn.seat });
  endTurn(draft);
}
