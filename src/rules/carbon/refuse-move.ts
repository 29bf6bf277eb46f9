import { countPlants, type CardId } from './cards';
import { totalDemand } from './city-choice';
import { deciderOf, decidersOf } from './decider';
import { energySoFar } from './energy';
import { targetRefusal } from './event-targets';
import type { CarbonMove, MoveOf } from './move';
import { owedAfter, priceOf, shortfall } from './payment';
import type { CarbonRefusal } from './refusal';
import { idlePlants, roomInHand } from './terms';
import type { Phase } from './turn';
import type { CarbonView } from './view';

const STEPS: Record<CarbonMove['type'], readonly Phase['step'][]> = {
  take: ['action', 'reward'],
  build: ['action'],
  'play-event': ['action'],
  activate: ['action'],
  pay: ['paying'],
  decline: ['reward'],
  pass: ['action'],
  discard: ['discarding'],
  'set-discards-wait': ['discarding'],
  'claim-cities': ['cities'],
};

const NOT_IN_HAND: CarbonRefusal = { reason: 'not-in-hand' };

function inHand(view: CarbonView, id: CardId) {
  return view.hand.find((card) => card.id === id);
}

function timingRefusal(view: CarbonView, move: CarbonMove): CarbonRefusal | null {
  const { step } = view.phase;
  if (step === 'over') return { reason: 'game-over' };
  const mine = view.viewer === move.seat && decidersOf(view).includes(move.seat);
  if (!mine) return { reason: 'not-your-decision', decider: deciderOf(view) };
  return STEPS[move.type].includes(step) ? null : { reason: 'wrong-step', step };
}

function takeRefusal(view: CarbonView, move: MoveOf<'take'>): CarbonRefusal | null {
  const { supply, terms, hand } = view;
  if (!supply.some((card) => card.id === move.card)) return { reason: 'not-in-supply' };
  return roomInHand(terms, hand.length) > 0 ? null : { reason: 'hand-full', limit: hand.length };
}

function playRefusal(view: CarbonView, move: MoveOf<'build' | 'play-event'>): CarbonRefusal | null {
  const card = inHand(view, move.card);
  if (!card) return NOT_IN_HAND;
  if (card.type === 'resource') return { reason: 'resource-not-playable' };
  if (move.type === 'build') return card.type === 'plant' ? null : { reason: 'not-a-plant' };
  if (card.type !== 'event') return { reason: 'not-an-event' };
  return targetRefusal(view, card.effects, move.target);
}

function isCount(value: number, least: number, most: number): boolean {
  return Number.isInteger(value) && value >= least && value <= most;
}

function activationRefusal(view: CarbonView, move: MoveOf<'activate'>): CarbonRefusal | null {
  const { seat, source, plants, substitutes } = move;
  const owned = countPlants(view.players[seat]!.plants, source);
  if (owned === 0) return { reason: 'no-plants', source };
  const most = idlePlants(view.terms, owned, view.turn.activated[source]);
  if (most === 0) return { reason: 'already-activated', source };
  if (!isCount(plants, 1, most)) return { reason: 'wrong-plant-count', most };
  const mostSubstitutes = view.terms.plants[source].substitute ? plants : 0;
  if (!isCount(substitutes, 0, mostSubstitutes)) return { reason: 'no-such-price' };
  return shortfall(view.hand, source, priceOf(view.terms, move));
}

function payRefusal(view: CarbonView, move: MoveOf<'pay'>): CarbonRefusal | null {
  const { phase } = view;
  const card = inHand(view, move.card);
  if (!card) return NOT_IN_HAND;
  const unwanted = phase.step === 'paying' && !owedAfter(phase.owed, phase.source, card);
  return unwanted ? { reason: 'fuel-owed', source: phase.source } : null;
}

function claimRefusal(view: CarbonView, move: MoveOf<'claim-cities'>): CarbonRefusal | null {
  const cities = view.cityRow.filter((city) => move.cities.includes(city.id));
  if (cities.length !== move.cities.length) return { reason: 'city-not-in-row' };
  const needed = totalDemand(view, cities);
  const energy = energySoFar(view).total;
  return needed > energy ? { reason: 'not-enough-energy', needed, energy } : null;
}

function choiceRefusal(view: CarbonView, move: CarbonMove): CarbonRefusal | null {
  switch (move.type) {
    case 'take':
      return takeRefusal(view, move);
    case 'build':
    case 'play-event':
      return playRefusal(view, move);
    case 'activate':
      return activationRefusal(view, move);
    case 'pay':
      return payRefusal(view, move);
    case 'decline':
      return null;
    case 'pass':
      return view.terms.mayPass ? null : { reason: 'actions-compulsory' };
    case 'discard':
      return inHand(view, move.card) ? null : NOT_IN_HAND;
    case 'set-discards-wait':
      return move.on === !view.discardsWait ? null : { reason: 'already-set' };
    case 'claim-cities':
      return claimRefusal(view, move);
  }
}

export function refusalOf(view: CarbonView, move: CarbonMove): CarbonRefusal | null {
  return timingRefusal(view, move) ?? choiceRefusal(view, move);
}
