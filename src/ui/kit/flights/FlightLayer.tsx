import {
  useCallback,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
  type ComponentType,
} from 'react';
import { flushSync } from 'react-dom';
import type { GameClient } from '../../../match/client';
import type { Speed } from '../../../match/pace';
import type { GameTypes, Viewer } from '../../../rules/core/contract';
import { settings } from '../../../storage/settings';
import styles from './FlightLayer.module.css';
import { FLIGHT_WIDTH, planFlights, slideNeighbours, type Flight, type JourneyOf } from './fly';
import { measurePlaces } from './places';

const PACE: Readonly<Record<Speed, number>> = { normal: 1, fast: 0.6, instant: 0.4 };

type FaceOf<Cargo> = ComponentType<{ readonly journey: JourneyOf<Cargo> }>;

interface DoubleProps<Cargo> {
  readonly flight: Flight<Cargo>;
  readonly Face: FaceOf<Cargo>;
  readonly onLanded: (flight: Flight<Cargo>) => void;
}

function Double<Cargo>({ flight, Face, onLanded }: DoubleProps<Cargo>) {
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
      <Face journey={flight.journey} />
    </div>
  );
}

/** The game at one moment, as the viewer saw it. */
export interface Sight<G extends GameTypes> {
  readonly view: G['view'];
  readonly log: readonly G['event'][];
}

interface FlightLayerProps<G extends GameTypes, Cargo> {
  readonly client: GameClient<G>;
  /** All that travels from one moment to another, which may be an earlier one. */
  readonly itinerary: (was: Sight<G>, now: Sight<G>, viewer: Viewer) => JourneyOf<Cargo>[];
  readonly Face: FaceOf<Cargo>;
}

/** Sends a double of each card and token across the table. Only public faces may fly. */
export function FlightLayer<G extends GameTypes, Cargo>({
  client,
  itinerary,
  Face,
}: FlightLayerProps<G, Cargo>) {
  const [flights, setFlights] = useState<readonly { key: number; flight: Flight<Cargo> }[]>([]);
  const launched = useRef(0);
  const land = useCallback((landed: Flight<Cargo>) => {
    setFlights((flying) => flying.filter(({ flight }) => flight !== landed));
  }, []);

  useEffect(() => {
    let frame: number | null = null;
    const unsubscribe = client.store.subscribe((now, earlier) => {
      if (frame !== null || now.movesMade === earlier.movesMade) return;
      if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
      // React has not drawn this change yet, and will have by the next frame.
      const before = measurePlaces();
      frame = requestAnimationFrame(() => {
        frame = null;
        const after = measurePlaces();
        const latest = client.store.getState();
        const journeys = itinerary(earlier, latest, earlier.viewer);
        const planned = planFlights(journeys, before, after, PACE[settings.getState().speed]);
        const keyed = planned.map((flight) => ({ key: launched.current++, flight }));
        const undone = latest.movesMade < earlier.movesMade;
        slideNeighbours(before, after);
        flushSync(() => setFlights((flying) => (undone ? keyed : [...flying, ...keyed])));
      });
    });
    return () => {
      unsubscribe();
      if (frame !== null) cancelAnimationFrame(frame);
    };
  }, [client, itinerary]);

  return (
    <div className={styles.air} data-part="air" aria-hidden>
      {flights.map(({ key, flight }) => (
        <Double key={key} flight={flight} Face={Face} onLanded={land} />
      ))}
    </div>
  );
}
