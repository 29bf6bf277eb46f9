import { Ban, Check } from 'lucide-react';
import type { ComponentProps, CSSProperties } from 'react';
import type { Seat } from '../../../../rules/core/contract';
import type { GridView } from '../../../../rules/power-grid/view';
import { seatColour } from '../../../kit/SeatBadge';
import { gridMapText as text } from '../words/map';
import { chartOf } from './chart/chart';
import styles from './City.module.css';
import type { CityFacts } from './describe-city';
import type { Offer } from './offers';
import { offsetOf, Plots } from './Plots';

/** A price lies on the plot that it would buy, where it hides nothing. */
function Tag({ offer, plot }: { readonly offer: Offer; readonly plot: number }) {
  switch (offer.kind) {
    case 'own':
      return null;
    case 'full':
      return <Ban className={styles.full} strokeWidth={3} aria-hidden />;
    case 'planned':
      return (
        <span className={styles.planned}>
          <Check size="0.8em" strokeWidth={4} aria-hidden />
          {offer.price}
        </span>
      );
    case 'open':
    case 'dear':
      return (
        <span className={styles[offer.kind]} style={{ translate: offsetOf(plot) }}>
          {offer.price}
        </span>
      );
  }
}

interface CityProps extends ComponentProps<'button'> {
  readonly view: GridView;
  readonly builder: Seat | null;
  readonly facts: CityFacts;
}

export function City({ view, builder, facts, ...rest }: CityProps) {
  const { city, houses, offer } = facts;
  const { map } = view.land;
  const { x, y } = chartOf(map).sites[city]!;
  const planned = offer?.kind === 'planned';
  return (
    <button
      type="button"
      className={styles.city}
      style={
        { left: x, top: y, '--builder': builder !== null && seatColour(builder) } as CSSProperties
      }
      data-part={`city-${city}`}
      data-offer={offer?.kind}
      aria-pressed={offer && planned}
      {...rest}
    >
      <Plots houses={houses} planner={planned ? builder : null} open={view.step} />
      <bdi className={styles.name}>{text.place(map.cities[city]!.name)}</bdi>
      {offer && <Tag offer={offer} plot={houses.length} />}
    </button>
  );
}
