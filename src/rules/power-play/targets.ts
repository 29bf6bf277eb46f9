import {
  adjacentTo,
  hasRoom,
  isAgent,
  isEnemy,
  isQuest,
  locationOf,
  spotOf,
  spotsIn,
  type Spot,
} from './board';
import { designOf } from './cards';
import { powerOf } from './power';
import type { Board, Origin, PendingEffect, Piece, Question } from './state';
import type { PlayView } from './view';
import type { Reach } from './vocabulary';

function fits(piece: Piece, of: Reach['of'], { seat }: Origin): boolean {
  switch (of) {
    case 'own-agent':
      return isAgent(piece) && piece.seat === seat;
    case 'rival-agent':
      return isAgent(piece) && piece.seat !== seat;
    case 'agent':
      return isAgent(piece);
    case 'creature':
      return piece.seat === null;
    case 'enemy':
      return isEnemy(piece, seat);
    case 'rival-quest':
      return isQuest(piece) && piece.seat !== seat;
  }
}

export function inReach(board: Board, origin: Origin, { of, where, maxPower }: Reach): Spot[] {
  const here = () => locationOf(board, origin.here!);
  const locations =
    where === 'anywhere'
      ? board.locations
      : where === 'here'
        ? [here()]
        : adjacentTo(board, here());
  return spotsIn(locations).filter(
    ({ location, piece }) =>
      fits(piece, of, origin) &&
      (maxPower === undefined || powerOf(board, location, piece) <= maxPower),
  );
}

function destinations(board: Board, { location }: Spot): string[] {
  return adjacentTo(board, location)
    .filter(hasRoom)
    .map(({ id }) => id);
}

/** What an effect must ask its seat, or `null` if it leaves no choice. It needs public facts only. */
export function questionOf(view: PlayView, pending: PendingEffect): Question | null {
  const { effect, seat, moving } = pending;
  if (moving) return { pick: 'location', options: destinations(view, spotOf(view, moving)) };
  if ('target' in effect) {
    if (effect.target === 'defender' || effect.target.pick === 'all') return null;
    const spots = inReach(view, pending, effect.target).filter(
      (spot) => effect.do !== 'move' || destinations(view, spot).length > 0,
    );
    return { pick: 'piece', options: spots.map(({ piece }) => piece.card.id) };
  }
  if ('at' in effect && effect.at === 'chosen') {
    return { pick: 'location', options: view.locations.map(({ id }) => id) };
  }
  if (effect.do === 'discard' && effect.who === 'you') return { pick: 'hand' };
  if (effect.do === 'steal' && effect.from === 'chosen') {
    const rivals = view.players.filter((_, other) => other !== seat && view.handSizes[other]! > 0);
    return { pick: 'rival', options: rivals.map(({ faction }) => faction) };
  }
  if (effect.do === 'salvage') {
    const cards = view.players
      .filter((_, other) => (other === seat) === (effect.from === 'own'))
      .flatMap(({ scrapheap }) => scrapheap.filter((card) => designOf(card).type === effect.type));
    return { pick: 'scrap', options: cards.map(({ id }) => id) };
  }
  return null;
}

/** The answers open to the view's seat. */
export function optionsOf({ hand }: PlayView, question: Question): readonly string[] {
  return question.pick === 'hand' ? hand.map(({ id }) => id) : question.options;
}
