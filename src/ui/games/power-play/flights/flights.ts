import type { Seat, Viewer } from '../../../../rules/core/contract';
import { locationOf } from '../../../../rules/power-play/board';
import { designOf, type Card } from '../../../../rules/power-play/cards';
import type { FactionId } from '../../../../rules/power-play/factions';
import type { PlayEvent } from '../../../../rules/power-play/log';
import type { PlayTypes } from '../../../../rules/power-play/types';
import type { PlayView } from '../../../../rules/power-play/view';
import type { Snapshot } from '../../../kit/flights/FlightLayer';
import { DIRECT_MS, SHOWN_MS, type JourneyOf } from '../../../kit/flights/fly';
import { PLACES } from './places';

export type Item =
  | { readonly is: 'card'; readonly card: Card }
  | { readonly is: 'back' | 'point'; readonly faction: FactionId };

type Journey = JourneyOf<Item>;

/** More than this at once, as when a replay is scrubbed, is a leap that nobody could follow. */
const MOST_EVENTS = 30;

const { home } = PLACES;
const at = (card: Card) => PLACES.card(card.id);
/** Where a card lies if it is on show, and otherwise at the seat that has it. */
const held = (card: Card, seat: Seat | null) => [at(card), home(seat)];
const flight = (card: Card, from: string[], to: string[], shown = false): Journey => ({
  item: { is: 'card', card },
  from,
  to,
  shown,
});

function journeysOf(event: PlayEvent, board: PlayView, viewer: Viewer): Journey[] {
  switch (event.type) {
    case 'cards-drawn':
      return (event.cards ?? []).map((card) => ({
        item: { is: 'back', faction: board.players[event.seat]!.faction },
        from: [home(event.seat)],
        to: [at(card)],
      }));
    case 'deployment-announced': {
      const { seat, card, location, onto } = event;
      const slot = locationOf(board, location).slots.findIndex(
        (each) => each?.card.id === onto?.id,
      );
      const to = [at(card), PLACES.slot(location, slot)];
      return [flight(card, held(card, seat), to, seat === null || seat !== viewer)];
    }
    case 'power-play-made':
      return [flight(event.card, held(event.card, event.seat), [home(event.card.owner)], true)];
    case 'encounter-drawn': {
      const { card, location } = event;
      const to = [PLACES.location(location ?? ''), home(null)];
      return designOf(card).type === 'event' ? [flight(card, [home(null)], to, true)] : [];
    }
    case 'deployed': {
      const isToken = designOf(event.card).type === 'token';
      return isToken ? [flight(event.card, [home(null)], [at(event.card)])] : [];
    }
    case 'killed':
    case 'retreated':
    case 'cancelled':
    case 'moved':
      return [flight(event.card, [at(event.card)], held(event.card, event.card.owner))];
    case 'quest-completed':
      return [flight(event.card, [at(event.card)], [home(event.card.owner)], true)];
    case 'discarded':
      return [flight(event.card, [at(event.card)], [home(event.card.owner)])];
    case 'stolen':
      return [flight(event.card, held(event.card, event.from), held(event.card, event.seat), true)];
    case 'salvaged': {
      const { card, seat } = event;
      return [flight(card, held(card, card.owner), held(card, seat), seat !== viewer)];
    }
    case 'scored': {
      const item = { is: 'point', faction: board.players[event.seat]!.faction } as const;
      const from = [PLACES.location(event.source), PLACES.middle];
      return [{ item, from, to: [home(event.seat)], tossed: true }];
    }
    default:
      return [];
  }
}

const CAUSES = new Set<PlayEvent['type']>([
  'deployment-announced',
  'power-play-made',
  'encounter-drawn',
]);
const idOf = ({ item }: Journey) => (item.is === 'card' ? item.card.id : null);

/** What a card brings about waits until that card has been seen, and no card flies twice. */
export function flightsBetween(
  was: Snapshot<PlayTypes>,
  now: Snapshot<PlayTypes>,
  viewer: Viewer,
): Journey[] {
  const events = now.log.slice(was.log.length);
  if (events.length > MOST_EVENTS) return [];
  const journeys: Journey[] = [];
  let wait = 0;
  for (const event of events) {
    const fresh = journeysOf(event, was.view, viewer).filter(
      (leg) => idOf(leg) === null || !journeys.some((other) => idOf(other) === idOf(leg)),
    );
    journeys.push(...fresh.map((leg) => (leg.shown ? leg : { ...leg, wait })));
    if (CAUSES.has(event.type) && fresh[0]) wait = fresh[0].shown ? SHOWN_MS * 0.85 : DIRECT_MS;
  }
  return journeys;
}
