import { locationOf, soleLeader, spotOf, spotsIn, type Spot } from './board';
import type { Draft } from './draft';
import { discard, discardAtRandom, draw, giveFaceUp, salvage, scrap, steal } from './hands';
import type { LocationId } from './locations';
import { boost, kill, relocate, retreat, seize, spawn } from './pieces';
import type { Announcement, Board, Location, Origin, PendingEffect } from './state';
import { inReach } from './targets';
import { changeInfluence, pointsOf, score, setRadiation } from './tracks';
import type { Effect, Place, Target } from './vocabulary';

/** They will resolve in the order given, before all that is on the stack already. */
export function stackEffects(
  { state }: Draft,
  { seat, source, here }: Origin,
  effects: readonly Effect[],
): void {
  for (const effect of effects.toReversed())
    state.stack.push({ type: 'effect', seat, source, here, effect });
}

/** What a resolving response answers: the topmost card on the stack. */
export function answered({ stack }: Board): Announcement | undefined {
  return stack.findLast((frame) => frame.type !== 'effect');
}

function cancel(draft: Draft): void {
  const frame = answered(draft.state)!;
  const { card } = frame;
  draft.state.stack = draft.state.stack.filter((other) => other !== frame);
  if (frame.type === 'deployment' && card.owner !== null) giveFaceUp(draft, card.owner, card);
  else scrap(draft, card);
  draft.events.push({ type: 'cancelled', card });
}

function spotsOf(board: Board, origin: Origin, target: Target, choice?: string): Spot[] {
  if (target !== 'defender')
    return choice ? [spotOf(board, choice)] : inReach(board, origin, target);
  const attack = answered(board);
  if (attack?.type !== 'deployment') return [];
  return spotsIn([locationOf(board, attack.location)]).filter(({ slot }) => slot === attack.slot);
}

function placesOf(board: Board, { here }: Origin, at: Place, choice?: string): Location[] {
  if (at === 'everywhere') return board.locations;
  return [locationOf(board, at === 'here' ? here! : (choice as LocationId))];
}

/** `choice` answers the effect's question, if it has one. */
export function applyEffect(draft: Draft, pending: PendingEffect, choice?: string): void {
  const { state } = draft;
  const { effect, seat, source, moving } = pending;
  const spots = 'target' in effect && !moving ? spotsOf(state, pending, effect.target, choice) : [];
  const places = 'at' in effect ? placesOf(state, pending, effect.at, choice) : [];
  switch (effect.do) {
    case 'draw':
      return draw(draft, seat!, effect.count);
    case 'discard': {
      if (effect.who === 'you') return discard(draft, seat!, choice!);
      const leader = soleLeader(pointsOf(state));
      for (const other of state.players.keys()) {
        if (effect.who === 'rivals' ? other !== seat : other === leader)
          discardAtRandom(draft, other);
      }
      return;
    }
    case 'steal': {
      const chosen = state.players.findIndex(({ faction }) => faction === choice);
      return steal(draft, seat!, effect.from === 'actor' ? answered(state)!.seat! : chosen);
    }
    case 'salvage':
      return salvage(draft, seat!, choice!);
    case 'score': {
      const most = Math.max(...pointsOf(state));
      const scorer =
        effect.who === 'you' ? seat : soleLeader(pointsOf(state).map((points) => most - points));
      if (scorer !== null) score(draft, scorer, source);
      return;
    }
    case 'influence':
      return places.forEach((location) => changeInfluence(draft, location, seat!, 1));
    case 'undermine':
      return places.forEach((location) => {
        const dominator = soleLeader(location.influence);
        if (dominator !== null && dominator !== seat)
          changeInfluence(draft, location, dominator, -1);
      });
    case 'irradiate':
      return places.forEach((location) => setRadiation(draft, location, location.radiation + 1));
    case 'cleanse':
      return places.forEach((location) => setRadiation(draft, location, 0));
    case 'spawn':
      return places.forEach((location) => spawn(draft, location));
    case 'kill':
      return spots.forEach((spot) => kill(draft, spot, seat));
    case 'retreat':
      return spots.forEach((spot) => retreat(draft, spot));
    case 'seize':
      return spots.forEach((spot) => seize(draft, spot, seat!));
    case 'boost':
      return spots.forEach((spot) => boost(draft, spot, effect.power));
    case 'move':
      if (moving)
        return relocate(draft, spotOf(state, moving), locationOf(state, choice as LocationId));
      return spots.forEach(({ piece }) => state.stack.push({ ...pending, moving: piece.card.id }));
    case 'cancel':
      return cancel(draft);
  }
}
