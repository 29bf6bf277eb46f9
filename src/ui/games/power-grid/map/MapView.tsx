import { useMemo, useRef, useState, type MouseEvent } from 'react';
import type { Seat } from '../../../../rules/core/contract';
import { citiesInPlay, type CityId } from '../../../../rules/power-grid/map';
import type { GridView } from '../../../../rules/power-grid/view';
import type { NamedSeat } from '../../../kit/seats';
import { chartOf, frameOf } from './chart/chart';
import { City } from './City';
import { Country, RegionNames } from './Country';
import { describeCity } from './describe-city';
import { housesOf } from './houses';
import { Links } from './Links';
import styles from './MapView.module.css';
import { cheapestOf, offersTo, routeOf } from './offers';
import { useCamera } from './use-camera';
import { Viewport } from './Viewport';

interface MapViewProps {
  readonly view: GridView;
  readonly seats: readonly NamedSeat[];
  /** The seat for which the cities are priced. */
  readonly builder: Seat | null;
  readonly planned: readonly CityId[];
  /** By seat, how many of its houses are lit. */
  readonly powered?: readonly number[];
  readonly onChoose: (city: CityId) => void;
}

export function MapView({ view, seats, builder, planned, powered = [], onChoose }: MapViewProps) {
  const { land } = view;
  const { sites } = chartOf(land.map);
  const cities = citiesInPlay(land);
  const camera = useCamera(useMemo(() => frameOf(land), [land]));
  const [pointedAt, setPointedAt] = useState<CityId | null>(null);
  const [focused, setFocused] = useState<{ city: CityId; occasion: string } | null>(null);

  const byFinger = useRef(false);

  const offers = useMemo(
    () => (builder === null ? null : offersTo(view, builder, planned)),
    [view, builder, planned],
  );
  const factsOf = (city: CityId) => ({
    city,
    houses: housesOf(view, city, powered),
    offer: offers?.get(city),
  });
  const describe = (city: CityId) => describeCity(land, seats, factsOf(city));
  // The keyboard comes back to where it was, but each turn to build starts at the cheapest city.
  const occasion = `${view.round} ${builder}`;
  const tabStop =
    focused?.occasion === occasion ? focused.city : ((offers && cheapestOf(offers)) ?? cities[0]);
  const routeTo = (city: CityId) => routeOf(offers?.get(city));

  function press(city: CityId, { detail: clicks }: MouseEvent) {
    setPointedAt(city);
    // From far off a finger covers several cities, so its first tap only goes closer.
    if (clicks > 0 && byFinger.current && camera.isFar()) camera.reveal(sites[city]!);
    else onChoose(city);
  }

  return (
    <Viewport
      camera={camera}
      onMiss={() => setPointedAt(null)}
      caption={
        pointedAt === null ? null : { words: describe(pointedAt).short, of: sites[pointedAt]! }
      }
    >
      <svg className={styles.print} aria-hidden>
        <Country land={land} />
        <RegionNames land={land} />
        <Links
          land={land}
          planned={planned.map(routeTo)}
          shown={pointedAt === null || planned.includes(pointedAt) ? [] : routeTo(pointedAt)}
        />
      </svg>
      {cities.map((city) => (
        <City
          key={city}
          view={view}
          builder={builder}
          facts={factsOf(city)}
          aria-label={describe(city).long}
          tabIndex={city === tabStop ? 0 : -1}
          onClick={(event) => press(city, event)}
          onPointerDown={({ pointerType }) => (byFinger.current = pointerType === 'touch')}
          onPointerEnter={({ pointerType }) => pointerType === 'mouse' && setPointedAt(city)}
          onPointerLeave={({ pointerType }) => pointerType === 'mouse' && setPointedAt(null)}
          onBlur={() => setPointedAt(null)}
          onFocus={({ target }) => {
            setFocused({ city, occasion });
            setPointedAt(city);
            if (target.matches(':focus-visible')) camera.reveal(sites[city]!);
          }}
        />
      ))}
    </Viewport>
  );
}
