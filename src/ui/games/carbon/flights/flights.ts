import type { Turn } from '../../../../rules/carbon/turn';
import type { CarbonTypes } from '../../../../rules/carbon/types';
import type { Viewer } from '../../../../rules/core/contract';
import type { Snapshot } from '../../../kit/flights/FlightLayer';
import { SHOWN_MS } from '../../../kit/flights/fly';
import { isToken, joined, journeysOf, type Journey } from './journeys';
import { PLACES } from './places';

type State = Snapshot<CarbonTypes>;

/** More than this at once, as when a replay is scrubbed, is a leap that nobody could follow. */
const MOST_EVENTS = 24;

function cubesSpent(earlier: Turn, later: Turn): Journey[] {
  if (earlier.number !== later.number) return [];
  const { seat, actions } = later;
  return [...actions.keys()].slice(earlier.actions.length).map((cube) => ({
    item: { token: 'cube', seat },
    from: [PLACES.cube(cube)],
    to: [PLACES.cube(cube), PLACES.seat(seat)],
  }));
}

function onwards(earlier: State, later: State, viewer: Viewer): Journey[] {
  const events = later.log.slice(earlier.log.length);
  if (events.length > MOST_EVENTS) return [];
  const legs = events.flatMap((event) => journeysOf(event, viewer));
  return [...cubesSpent(earlier.view.turn, later.view.turn), ...joined(legs)];
}

/** All that travels as the game goes from one state to another, which may be an earlier one. */
function journeysBetween(was: State, now: State, viewer: Viewer): Journey[] {
  if (now.log.length >= was.log.length) return onwards(was, now, viewer);
  return onwards(now, was, viewer)
    .filter(({ item }) => !isToken(item) || item.token === 'cube')
    .map(({ item, from, to }) => ({ item, from: to, to: from }));
}

/** Stars leave a city once it has been held up to be seen. */
function timed(journey: Journey): Journey {
  const { item } = journey;
  if (!isToken(item)) return journey;
  return { ...journey, tossed: true, wait: item.token === 'star' ? SHOWN_MS / 4 : 0 };
}

export function flightsBetween(was: State, now: State, viewer: Viewer): Journey[] {
  return journeysBetween(was, now, viewer).map(timed);
}
