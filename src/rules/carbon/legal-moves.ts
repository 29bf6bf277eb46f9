import type { Seat } from '../core/contract';
import { countPlants, FUELLED_SOURCES } from './cards';
import { affordableSets } from './city-choice';
import { energySoFar } from './energy';
import { targetsOf } from './event-targets';
import type { CarbonMove } from './move';
import { waysToPay } from './payment';
import { refusalOf } from './refuse-move';
import type { CarbonView } from './view';

function takes(view: CarbonView, seat: Seat): CarbonMove[] {
  return view.supply.map((card) => ({ type: 'take', seat, card: card.id }));
}

function actions(view: CarbonView, seat: Seat): CarbonMove[] {
  const moves = takes(view, seat);
  for (const card of view.hand) {
    if (card.type === 'plant') moves.push({ type: 'build', seat, card: card.id });
    if (card.type !== 'event') continue;
    for (const target of targetsOf(view, card.effects)) {
      moves.push({ type: 'play-event', seat, card: card.id, target });
    }
  }
  for (const source of FUELLED_SOURCES) {
    for (let plants = countPlants(view.players[seat]!.plants, source); plants > 0; plants--) {
      for (const { substitutes } of waysToPay(view.terms, source, plants)) {
        moves.push({ type: 'activate', seat, source, plants, substitutes });
      }
    }
  }
  return moves;
}

function candidates(view: CarbonView, seat: Seat): CarbonMove[] {
  switch (view.phase.step) {
    case 'action':
      return [...actions(view, seat), { type: 'pass', seat }];
    case 'paying':
      return view.hand.map((card) => ({ type: 'pay', seat, card: card.id }));
    case 'reward':
      return [...takes(view, seat), { type: 'decline', seat }];
    case 'discarding':
      return view.hand.map((card) => ({ type: 'discard', seat, card: card.id }));
    case 'cities':
      return affordableSets(view, energySoFar(view).total).map((set) => ({
        type: 'claim-cities',
        seat,
        cities: set.map((city) => city.id),
      }));
    case 'stacking':
    case 'over':
      return [];
  }
}

/** `set-discards-wait` is left out: it is the table's choice, and no part of anyone's play. */
export function legalMoves(view: CarbonView): CarbonMove[] {
  if (view.viewer === null) return [];
  return candidates(view, view.viewer).filter((move) => !refusalOf(view, move));
}

export function legalMovesButPass(view: CarbonView): CarbonMove[] {
  return legalMoves(view).filter(({ type }) => type !== 'pass');
}

/** Asked after every action, so it tries a Take, which is nearly always open, before the rest. */
export function canAct(view: CarbonView): boolean {
  const [card] = view.supply;
  const take = card && ({ type: 'take', seat: view.turn.seat, card: card.id } as const);
  return (take && !refusalOf(view, take)) || legalMovesButPass(view).length > 0;
}
