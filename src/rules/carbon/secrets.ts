import type { Viewer } from '../core/contract';
import type { Edition } from './edition';
import type { CarbonEvent } from './log';
import { weatherOf } from './piles';
import type { CarbonState } from './state';
import { roundOf } from './turn-order';
import type { CarbonView } from './view';

/** Field by field, so that anything added to the state is secret until it is listed here. */
export function viewOf(edition: Edition, state: CarbonState, viewer: Viewer): CarbonView {
  const citiesShown = edition.wonCitiesFaceUp || state.phase.step === 'over';
  return {
    viewer,
    terms: state.terms ?? edition.terms,
    cardList: state.cardList,
    hand: viewer === null ? [] : state.players[viewer]!.hand,
    players: state.players.map((player, seat) => ({
      handSize: player.hand.length,
      plants: player.plants,
      cityCount: player.cities.length,
      cities: citiesShown || seat === viewer ? player.cities : null,
      auditBlocks: player.auditBlocks,
      missesTurn: player.missesTurn,
      owedDiscards: player.owedDiscards,
      owedTax: player.owedTax ?? 0,
    })),
    supply: state.supply,
    discards: state.discards,
    deckSize: state.deck.length,
    weather: weatherOf(state),
    cityRow: state.cityRow,
    cityDeckSize: state.cityDeck.length,
    towerHeight: state.tower.length,
    startingHeight: state.startingBlocks.length,
    discardsWait: state.discardsWait,
    first: state.first,
    round: roundOf(state.turn, state.players.length),
    turn: state.turn,
    phase: state.phase,
    lastTurn: state.lastTurn,
    lastProgress: state.lastProgress,
    collapses: state.collapses,
  };
}

/** A draw is the one thing that happens face down. A city is won in plain sight, then hidden. */
export function viewEvent(event: CarbonEvent, viewer: Viewer): CarbonEvent {
  if (event.type !== 'cards-drawn' || event.seat === viewer) return event;
  return { type: event.type, seat: event.seat, count: event.count, cards: null };
}
