import { useCallback, useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import type { Match, MatchRecord } from '../../../match/match-state';
import type { CarbonTypes } from '../../../rules/carbon/types';
import type { Viewer } from '../../../rules/core/contract';
import { settings, type Speed } from '../../../store/settings';
import { CargoFace } from './CargoFace';
import styles from './Flights.module.css';
import { FLIGHT_WIDTH, planFlights, slideNeighbours, type Flight } from './fly';
import { journeysBetween, type Moment } from './itinerary';
import { measurePlaces } from './places';

const PACE: Readonly<Record<Speed, number>> = { normal: 1, fast: 0.6, instant: 0.4 };

function Double({ flight, onLanded }: { flight: Flight; onLanded: (flight: Flight) => void }) {
  const element = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const { keyframes, timing, arrival } = flight;
    const flying = element.current!.animate(keyframes, { ...timing, fill: 'both' });
    const hiding = arrival?.animate({ opacity: [0, 0] }, timing.delay + timing.duration);
    flying.onfinish = () => onLanded(flight);
    return () => {
      flying.cancel();
      hiding?.cancel();
    };
  }, [flight, onLanded]);

  return (
    <div ref={element} className={styles.double} style={{ width: FLIGHT_WIDTH }}>
      <CargoFace journey={flight.journey} />
    </div>
  );
}

/** Sends a double of each card, cube and star across the table. Only public faces ever fly. */
export function Flights({ match, viewer }: { match: Match<CarbonTypes>; viewer: Viewer }) {
  const [flights, setFlights] = useState<readonly { key: number; flight: Flight }[]>([]);
  const launched = useRef(0);
  const watching = useEffectEvent(() => viewer);
  const land = useCallback((landed: Flight) => {
    setFlights((flying) => flying.filter(({ flight }) => flight !== landed));
  }, []);

  useEffect(() => {
    let frame: number | null = null;
    const unsubscribe = match.store.subscribe((now, earlier) => {
      if (frame !== null || now.moves === earlier.moves) return;
      if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
      // React has not drawn this change yet, and will have by the next frame.
      const before = measurePlaces();
      const mover = watching();
      const seen = ({ state, events }: MatchRecord<CarbonTypes>): Moment => ({
        turn: match.rules.view(state, mover).turn,
        log: events.map((event) => match.rules.viewEvent(event, mover)),
      });
      frame = requestAnimationFrame(() => {
        frame = null;
        const after = measurePlaces();
        const latest = match.store.getState();
        const journeys = journeysBetween(seen(earlier), seen(latest), mover);
        const planned = planFlights(journeys, before, after, PACE[settings.getState().speed]);
        const keyed = planned.map((flight) => ({ key: launched.current++, flight }));
        const undone = latest.moves.length < earlier.moves.length;
        slideNeighbours(before, after);
        flushSync(() => setFlights((flying) => (undone ? keyed : [...flying, ...keyed])));
      });
    });
    return () => {
      unsubscribe();
      if (frame !== null) cancelAnimationFrame(frame);
    };
  }, [match]);

  return (
    <div className={styles.air} data-part="air" aria-hidden>
      {flights.map(({ key, flight }) => (
        <Double key={key} flight={flight} onLanded={land} />
      ))}
    </div>
  );
}
