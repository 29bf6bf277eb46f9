import type { CarbonEvent } from '../../../../rules/carbon/log';
import type { Turn } from '../../../../rules/carbon/turn';
import type { CarbonTypes } from '../../../../rules/carbon/types';
import type { Viewer } from '../../../../rules/core/contract';
import type { Sight } from '../../../kit/flights/FlightLayer';
import { SHOWN_MS } from '../../../kit/flights/fly';
import { isToken, joined, journeysOf, type Journey } from './journeys';
import { PLACES } from './places';

export interface Moment {
  readonly turn: Turn;
  readonly log: readonly CarbonEvent[];
}

/** More than this at once, as when a replay is scrubbed, is a leap that nobody could follow. */
const MOST_EVENTS = 24;

function cubesSpent(earlier: Turn, later: Turn): Journey[] {
  if (earlier.number !== later.number) return [];
  const { seat, actions } = later;
  return [...actions.keys()].slice(earlier.actions.length).map((cube) => ({
    cargo: { token: 'cube', seat },
    from: [PLACES.cube(cube)],
    to: [PLACES.cube(cube), PLACES.seat(seat)],
  }));
}

function onwards(earlier: Moment, later: Moment, viewer: Viewer): Journey[] {
  const events = later.log.slice(earlier.log.length);
  if (events.length > MOST_EVENTS) return [];
  const legs = events.flatMap((event) => journeysOf(event, viewer));
  return [...cubesSpent(earlier.turn, later.turn), ...joined(legs)];
}

/** All that travels as the game goes from one moment to another, which may be an earlier one. */
export function journeysBetween(was: Moment, now: Moment, viewer: Viewer): Journey[] {
  if (now.log.length >= was.log.length) return onwards(was, now, viewer);
  return onwards(now, was, viewer)
    .filter(({ cargo }) => !isToken(cargo) || cargo.token === 'cube')
    .map(({ cargo, from, to }) => ({ cargo, from: to, to: from }));
}

const momentOf = ({ view, log }: Sight<CarbonTypes>) => ({ turn: view.turn, log });

/** Stars leave a city once it has been held up to be seen. */
function timed(journey: Journey): Journey {
  const { cargo } = journey;
  if (!isToken(cargo)) return journey;
  return { ...journey, tossed: true, wait: cargo.token === 'star' ? SHOWN_MS / 4 : 0 };
}

export function itinerary(
  was: Sight<CarbonTypes>,
  now: Sight<CarbonTypes>,
  viewer: Viewer,
): Journey[] {
  return journeysBetween(momentOf(was), momentOf(now), viewer).map(timed);
}
