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

type FaceOf<Item> = ComponentType<{ readonly journey: JourneyOf<Item> }>;

interface FlyingItemProps<Item> {
  readonly flight: Flight<Item>;
  readonly Face: FaceOf<Item>;
  readonly onLanded: (flight: Flight<Item>) => void;
}

function FlyingItem<Item>({ flight, Face, onLanded }: FlyingItemProps<Item>) {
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
    <div ref={element} className={styles.item} style={{ width: FLIGHT_WIDTH }}>
      <Face journey={flight.journey} />
    </div>
  );
}

/** The game at one point, as the viewer saw it. */
export interface Snapshot<G extends GameTypes> {
  readonly view: G['view'];
  readonly log: readonly G['event'][];
}

export interface Flights<G extends GameTypes, Item> {
  /** All that travels from one snapshot to another, which may be an earlier one. */
  readonly flightsBetween: (
    was: Snapshot<G>,
    now: Snapshot<G>,
    viewer: Viewer,
  ) => JourneyOf<Item>[];
  readonly Face: FaceOf<Item>;
}

/** Sends a copy of each card and token across the table. Only public faces may fly. */
export function FlightLayer<G extends GameTypes, Item>({
  client,
  flightsBetween,
  Face,
}: Flights<G, Item> & { readonly client: GameClient<G> }) {
  const [flights, setFlights] = useState<readonly { key: number; flight: Flight<Item> }[]>([]);
  const launched = useRef(0);
  const land = useCallback((landed: Flight<Item>) => {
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
        const journeys = flightsBetween(earlier, latest, earlier.viewer);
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
  }, [client, flightsBetween]);

  return (
    <div className={styles.layer} data-part="flights" aria-hidden>
      {flights.map(({ key, flight }) => (
        <FlyingItem key={key} flight={flight} Face={Face} onLanded={land} />
      ))}
    </div>
  );
}
