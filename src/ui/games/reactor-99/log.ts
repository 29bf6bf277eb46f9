import type { Seat } from '../../../rules/core/contract';
import type { ReactorEvent } from '../../../rules/reactor-99/log';
import type { LogLine } from '../../kit/game-screen';
import type { NamedSeat } from '../../kit/seats';
import { reactorText } from './words/table';

const TONES: Partial<Record<ReactorEvent['type'], LogLine['tone']>> = {
  'turn-began': 'heading',
  'cards-drawn': 'detail',
  'extra-declined': 'detail',
  overloaded: 'alarm',
};

export function logLine(event: ReactorEvent, seats: readonly NamedSeat[]): LogLine | null {
  // Everyone draws after every turn, so only one's own cards are news.
  if (event.type === 'cards-drawn' && !event.cards) return null;
  return {
    seat: 'seat' in event ? event.seat : null,
    text: reactorText.log(event, seats),
    tone: TONES[event.type] ?? 'plain',
  };
}

export function tokensByRound(log: readonly ReactorEvent[]): (readonly number[])[] {
  return log.flatMap((event) =>
    event.type === 'round-began' || event.type === 'game-over' ? [event.tokens] : [],
  );
}

/** A finished game's seats by how long they lasted: the winner first, with no round that put it out. */
export function standings(log: readonly ReactorEvent[]): { seat: Seat; outIn: number | null }[] {
  const order = [];
  let round = 0;
  for (const event of log) {
    if (event.type === 'round-began') round = event.round;
    if (event.type === 'overloaded' && event.tokens === 0)
      order.push({ seat: event.seat, outIn: round });
    if (event.type === 'game-over') order.push({ seat: event.winner, outIn: null });
  }
  return order.toReversed();
}
