import { totalStars, type ActionCard, type CityCard } from '../../../../rules/carbon/cards';
import type { CarbonEvent } from '../../../../rules/carbon/log';
import type { Seat, Viewer } from '../../../../rules/core/contract';
import type { JourneyOf } from '../../../kit/flights/fly';
import { PLACES } from './places';

interface Token {
  readonly token: 'cube' | 'star' | 'energy' | 'tax';
  readonly seat: Seat;
}

/** `null` is a card that travels face down. */
type Item = ActionCard | CityCard | Token | null;

export function isToken(item: Item): item is Token {
  return item !== null && 'token' in item;
}

export type Journey = JourneyOf<Item>;

const LONGEST_STREAM = 6;

const at = (card: ActionCard | CityCard) => PLACES.card(card.id);
const heldBy = (seat: Seat) => [PLACES.hand(seat), PLACES.seat(seat)];
const stream = (tokens: number, journey: Journey) =>
  Array.from({ length: Math.min(tokens, LONGEST_STREAM) }, () => journey);
const idOf = ({ item }: Journey) => (item && !isToken(item) ? item.id : null);

export function journeysOf(event: CarbonEvent, viewer: Viewer): Journey[] {
  const { deck, discards, cityDeck, events } = PLACES;
  switch (event.type) {
    case 'cards-drawn':
      return Array.from({ length: event.count }, (_, index) => {
        const card = event.cards?.[index];
        return {
          item: null,
          from: [deck],
          to: [...(card ? [at(card)] : []), ...heldBy(event.seat)],
        };
      });
    case 'supply-refilled':
      return event.cards.map((card) => ({ item: card, from: [deck], to: [at(card)] }));
    case 'cities-dealt':
      return event.cities.map((card) => ({ item: card, from: [cityDeck], to: [at(card)] }));
    case 'card-taken':
      return [
        { item: event.card, from: [at(event.card)], to: [at(event.card), ...heldBy(event.seat)] },
      ];
    case 'plant-built':
    case 'plant-returned': {
      const { card, seat } = event;
      const hand = [at(card), ...heldBy(seat)];
      const mat = [PLACES.plants(seat, card.source), PLACES.seat(seat)];
      return [
        event.type === 'plant-built'
          ? { item: card, from: hand, to: mat }
          : { item: card, from: mat, to: hand },
      ];
    }
    case 'event-played':
      return [
        {
          item: event.card,
          from: [at(event.card), ...heldBy(event.seat)],
          to: [events],
          shown: event.seat !== viewer,
        },
      ];
    case 'card-paid':
    case 'card-discarded':
      return [{ item: event.card, from: [at(event.card), ...heldBy(event.seat)], to: [discards] }];
    case 'events-discarded':
      return event.cards.map((card) => ({ item: card, from: [events], to: [discards] }));
    case 'plants-activated': {
      const { seat, source, energy } = event;
      const from = [PLACES.plants(seat, source), PLACES.seat(seat)];
      return stream(energy, { item: { token: 'energy', seat }, from, to: [PLACES.energy] });
    }
    case 'energy-gained':
    case 'energy-purchased': {
      const { seat, energy } = event;
      const from = [PLACES.seat('rival' in event ? event.rival : seat)];
      return stream(energy, { item: { token: 'energy', seat }, from, to: [PLACES.energy] });
    }
    case 'rival-taxed': {
      const { seat, rival } = event;
      const to = [PLACES.seat(rival)];
      return stream(event.discards, { item: { token: 'tax', seat }, from: [events], to });
    }
    case 'cities-won': {
      const { seat, cities } = event;
      const to = [PLACES.seat(seat)];
      const star: Journey = { item: { token: 'star', seat }, from: [PLACES.middle], to };
      return [
        ...cities.map((card) => ({ item: card, from: [at(card)], to, shown: true })),
        ...stream(totalStars(cities), star),
      ];
    }
    case 'deck-reshuffled':
      return [{ item: null, from: [discards], to: [deck] }];
    default:
      return [];
  }
}

/** A card that goes straight on from where it lands, as an event to the discards, flies once. */
export function joined(journeys: readonly Journey[]): Journey[] {
  const whole: Journey[] = [];
  for (const leg of journeys) {
    const earlier = whole.findIndex(
      (other) => idOf(leg) !== null && idOf(other) === idOf(leg) && other.to[0] === leg.from[0],
    );
    if (earlier < 0) whole.push(leg);
    else whole[earlier] = { ...whole[earlier]!, to: leg.to };
  }
  return whole;
}
