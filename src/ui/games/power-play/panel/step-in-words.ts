import type { TakenStep } from '../../../../games/power-play/round-end-steps';
import type { PlayEvent } from '../../../../rules/power-play/log';
import type { NamedSeat } from '../../../kit/seats';
import { logLine } from '../log';
import { playCardText } from '../words/cards';
import { playText } from '../words/table';

const text = playText.roundEnd;
const { name } = playCardText;

/** A seat's gains in one sentence, and its losses in another. */
function tally(events: readonly PlayEvent[], { seat, name: who }: NamedSeat): string[] {
  const own = events.filter((event) => 'seat' in event && event.seat === seat);
  const changes = own.filter((event) => event.type === 'influence-changed');
  const lost = changes.filter(({ from, to }) => to < from).map(({ location }) => name(location));
  const gained = changes.length - lost.length;
  const points = own.filter(({ type }) => type === 'scored').length;
  return [
    ...(gained + points > 0 ? [text.checked(who, gained, points)] : []),
    ...(lost.length > 0 ? [text.degraded(who, lost)] : []),
  ];
}

function deed(event: PlayEvent, seats: readonly NamedSeat[]): string[] {
  switch (event.type) {
    case 'influence-changed':
    case 'scored':
    case 'cards-drawn':
      return [];
    case 'quest-completed':
      return [text.completed(name(event.card.kind))];
    case 'round-end-effect':
      return [text.fired(name(event.card.kind))];
    default:
      return [logLine(event, seats)?.text ?? []].flat();
  }
}

/** Briefer than the log, since the board shows where it all happened. */
export function stepInWords({ step, events }: TakenStep, seats: readonly NamedSeat[]): string[] {
  if (events.length === 0) return [text.steps[step].nothing];
  // A creature's arrival says all that its drawing would.
  const told = events[1]?.type === 'deployment-announced' ? events.slice(1) : events;
  return [
    ...told.flatMap((event) => deed(event, seats)),
    ...seats.flatMap((seat) => tally(events, seat)),
  ];
}
