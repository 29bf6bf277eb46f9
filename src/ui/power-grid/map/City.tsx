import { Ban, Check } from 'lucide-react';
import type { ComponentProps } from 'react';
import type { Seat } from '../../../rules/core/contract';
import type { GridView } from '../../../rules/power-grid/view';
import { gridMapText as text } from '../../text/power-grid-map';
import { chartOf } from './chart/chart';
import styles from './City.module.css';
import type { CityFacts } from './describe-city';
import type { Offer } from './offers';
import { Plots } from './Plots';

function Tag({ offer }: { readonly offer: Offer }) {
  if (offer.kind === 'own') return null;
  return (
    <span className={styles.tag}>
      {offer.kind === 'planned' && <Check size="0.9em" strokeWidth={4} />}
      {'price' in offer ? offer.price : <Ban size="0.9em" strokeWidth={3} />}
    </span>
  );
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
      style={{ left: x, top: y }}
      data-part={`city-${city}`}
      data-offer={offer?.kind}
      aria-pressed={offer && planned}
      {...rest}
    >
      <Plots houses={houses} planner={planned ? builder : null} open={view.step} />
      <bdi className={styles.name}>{text.place(map.cities[city]!.name)}</bdi>
      {offer && <Tag offer={offer} />}
    </button>
  );
}
