import type { Match } from '../../../match/match-state';
import type { CarbonTypes } from '../../../rules/carbon/types';
import type { Viewer } from '../../../rules/core/contract';
import { Air, type Sight } from '../../flights/Air';
import { SHOWN_MS } from '../../flights/fly';
import { CargoFace } from './CargoFace';
import { journeysBetween } from './itinerary';
import { isToken, type Journey } from './journeys';

const momentOf = ({ view, log }: Sight<CarbonTypes>) => ({ turn: view.turn, log });

/** Stars leave a city once it has been held up to be seen. */
function timed(journey: Journey): Journey {
  const { cargo } = journey;
  if (!isToken(cargo)) return journey;
  return { ...journey, tossed: true, wait: cargo.token === 'star' ? SHOWN_MS / 4 : 0 };
}

function itinerary(was: Sight<CarbonTypes>, now: Sight<CarbonTypes>, viewer: Viewer): Journey[] {
  return journeysBetween(momentOf(was), momentOf(now), viewer).map(timed);
}

export function Flights({ match, viewer }: { match: Match<CarbonTypes>; viewer: Viewer }) {
  return <Air match={match} viewer={viewer} itinerary={itinerary} Face={CargoFace} />;
}
