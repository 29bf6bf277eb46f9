import type { Seat } from '../core/contract';
import { isEnemy, locationOf, type Spot } from './board';
import { designOf, type Card } from './cards';
import type { Draft } from './draft';
import { stackEffects } from './effects';
import { attackResult } from './forecast';
import { bury, kill, killPowerless, place, retreat } from './pieces';
import { windowAfter } from './responses';
import type { Deployment, Location, Piece } from './state';

export function announceDeployment(
  draft: Draft,
  seat: Seat | null,
  card: Card,
  { id, slots }: Location,
  slot: number,
): void {
  const window = windowAfter(draft.state, seat);
  draft.state.stack.push({ type: 'deployment', seat, card, location: id, slot, window });
  draft.events.push({
    type: 'deployment-announced',
    seat,
    card,
    location: id,
    onto: slots[slot]?.card ?? null,
  });
}

/** Says whether the attacker survives. */
function attack(draft: Draft, attacker: Piece, target: Spot): boolean {
  const { location, piece: defender } = target;
  const result = attackResult(draft.state, location, attacker, defender);
  draft.events.push({
    type: 'attacked',
    attacker: attacker.card,
    defender: defender.card,
    location: location.id,
    result,
  });
  if (result.outcome !== 'loses') kill(draft, target, attacker.seat);
  if (result.outcome !== 'wins') bury(draft, location, attacker);
  return result.outcome === 'wins';
}

/** The slot is taken as the responses have left it: an attacker whose enemy has gone just lands. */
export function resolveDeployment(
  draft: Draft,
  { seat, card, slot, location: here }: Deployment,
): void {
  const location = locationOf(draft.state, here);
  const piece = { card, seat, boost: 0 };
  const occupant = location.slots[slot];
  if (occupant) {
    const spot = { location, slot, piece: occupant };
    if (!isEnemy(occupant, seat)) retreat(draft, spot);
    else if (!attack(draft, piece, spot)) return killPowerless(draft, seat);
  }
  place(draft, { location, slot, piece });
  killPowerless(draft, seat);
  const design = designOf(card);
  if (location.slots[slot] && 'onDeploy' in design) {
    stackEffects(draft, { seat, source: card.kind, here }, design.onDeploy ?? []);
  }
}
