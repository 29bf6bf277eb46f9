// Players shed numbers and keep safe cards, so a hand is no fair sample of the unseen cards. A card
// that its holder would have played sooner must have been drawn since. The more turns ago it could
// have come, the likelier it is to be there.

import type { Seat } from '../../../rules/core/contract';
import { nextFraction, nextIndex, shuffled, type Random } from '../../../rules/core/random';
import { CARD_KINDS, HAND_SIZE, type Card, type CardKind } from '../../../rules/reactor-99/cards';
import type { EventOf, ReactorEvent } from '../../../rules/reactor-99/log';
import { fits } from '../../../rules/reactor-99/meter';
import { unseenCards } from '../../../rules/reactor-99/sample';
import type { ReactorState } from '../../../rules/reactor-99/state';
import { boardOf, type ReactorView } from '../../../rules/reactor-99/view';
import { wouldRatherKeep } from './regular';

type Weights = Readonly<Record<CardKind, number>>;

/** How often a player is taken to keep a card that the rule of thumb would have played. */
const WHIM = 0.15;

/** How likely a card of this kind is to have stayed in the hand, beside any other. */
function staying(kind: CardKind, plays: readonly EventOf<'card-played'>[]): number {
  return plays.reduce((held, { card, from }) => {
    const kept = !fits(from, kind) || !wouldRatherKeep(card.kind, kind);
    return (held + 1) * (kept ? 1 : WHIM);
  }, 1);
}

function weightsFor(seat: Seat, round: readonly ReactorEvent[]): Weights {
  const plays = round.flatMap((event) =>
    event.type === 'card-played' && event.seat === seat ? event : [],
  );
  return Object.fromEntries(CARD_KINDS.map((kind) => [kind, staying(kind, plays)])) as Weights;
}

function takeWeighted(cards: Card[], weights: Weights, random: Random): Card {
  let left = nextFraction(random) * cards.reduce((sum, { kind }) => sum + weights[kind], 0);
  const place = cards.findIndex(({ kind }) => (left -= weights[kind]) <= 0);
  return cards.splice(place, 1)[0]!;
}

/** Ways that the hidden cards may lie in mid-round, each about as often as it is likely. */
export function likelyWorlds(
  view: ReactorView,
  seen: readonly ReactorEvent[],
  count: number,
  random: Random,
): ReactorState[] {
  const round = seen.slice(seen.findLastIndex(({ type }) => type === 'round-began') + 1);
  const weights = view.players.map((_, seat) => weightsFor(seat, round));
  const unseen = unseenCards(view);
  return Array.from({ length: count }, () => {
    const rest = [...unseen];
    const players = view.players.map(({ handSize, tokens }, seat) => {
      if (seat === view.viewer) return { hand: [...view.hand], tokens };
      // The last card of a full hand has only just been drawn, so it may be anything.
      const hand = Array.from({ length: handSize }, (_, place) =>
        place < HAND_SIZE - 1
          ? takeWeighted(rest, weights[seat]!, random)
          : rest.splice(nextIndex(random, rest.length), 1)[0]!,
      );
      return { hand, tokens };
    });
    return { ...boardOf(view), players, drawPile: shuffled(random, rest), randomWord: 0 };
  });
}
