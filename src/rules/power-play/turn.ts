import type { Seat } from '../core/contract';
import { clockwise, locationOf } from './board';
import { designOf, type Card } from './cards';
import { announceDeployment } from './deploy';
import type { Draft } from './draft';
import { stackEffects } from './effects';
import { FACTIONS } from './factions';
import { takeFromHand } from './hands';
import { LOCATION_ABILITIES } from './locations';
import type { MoveOf } from './move';
import type { Origin } from './state';
import type { Ability } from './vocabulary';

const ACTED = { step: 'turn', acted: true } as const;

export function isFreePlay(card: Card): boolean {
  const design = designOf(card);
  return design.type === 'agent' && design.freePlay === true;
}

export function deploy(
  draft: Draft,
  { seat, card: id, location: to, onto }: MoveOf<'deploy'>,
): void {
  const card = takeFromHand(draft, seat, id);
  const location = locationOf(draft.state, to);
  const slot = location.slots.findIndex((piece) => piece?.card.id === onto);
  if (!isFreePlay(card)) draft.state.phase = ACTED;
  announceDeployment(draft, seat, card, location, slot);
}

function activate(draft: Draft, origin: Origin, { discards, effects }: Ability): void {
  draft.state.phase = ACTED;
  stackEffects(draft, origin, discards ? [{ do: 'discard', who: 'you' }, ...effects] : effects);
}

export function activateRule(draft: Draft, seat: Seat): void {
  const player = draft.state.players[seat]!;
  player.ruleUsed = true;
  draft.events.push({ type: 'rule-used', seat });
  activate(
    draft,
    { seat, source: player.faction, here: null },
    FACTIONS[player.faction].rule as Ability,
  );
}

export function activateLocation(
  draft: Draft,
  { seat, location: here }: MoveOf<'use-location'>,
): void {
  const location = locationOf(draft.state, here);
  location.usedBy = [...location.usedBy, seat];
  draft.events.push({ type: 'location-used', seat, location: here });
  activate(draft, { seat, source: here, here }, LOCATION_ABILITIES[here]);
}

export function pass(draft: Draft, seat: Seat): void {
  draft.state.players[seat]!.passed = true;
  draft.state.phase = ACTED;
  draft.events.push({
    type: 'passed',
    seat,
    emptyHanded: draft.state.secrets[seat]!.hand.length === 0,
  });
}

/** Everyone can see that this seat has to pass, so it is not asked. */
function isSpent({ state }: Draft, seat: Seat): boolean {
  const { hand, deck } = state.secrets[seat]!;
  return hand.length === 0 && deck.length > 0;
}

/** For the first seat, from this one on, that has not passed. With none, the round ends. */
export function beginTurn(draft: Draft, from: Seat): void {
  const { state } = draft;
  for (const seat of clockwise(state, from)) {
    if (state.players[seat]!.passed) continue;
    if (isSpent(draft, seat)) {
      pass(draft, seat);
      continue;
    }
    state.active = seat;
    state.phase = { step: 'turn', acted: false };
    state.turnNumber++;
    draft.events.push({ type: 'turn-began', seat });
    return;
  }
  state.active = state.leader;
  state.phase = { step: 'round-end', next: 'encounter' };
}

export function endTurnIfDone(draft: Draft): void {
  const { phase, stack, active } = draft.state;
  if (phase.step !== 'turn' || stack.length > 0) return;
  if (phase.acted || isSpent(draft, active)) beginTurn(draft, active + 1);
}
