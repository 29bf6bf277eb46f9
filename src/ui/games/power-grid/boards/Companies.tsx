import { House, Zap } from 'lucide-react';
import { useState, type CSSProperties } from 'react';
import type { Seat } from '../../../../rules/core/contract';
import type { GridEvent } from '../../../../rules/power-grid/log';
import { capacityOf } from '../../../../rules/power-grid/plants';
import { tableSize } from '../../../../rules/power-grid/table-size';
import { decidersOf } from '../../../../rules/power-grid/view';
import { SeatBadge, seatColour } from '../../../kit/SeatBadge';
import { FuelStock, Money } from '../cards/amounts';
import { Tally } from '../cards/icons';
import { PlantChip } from '../cards/PlantCard';
import { usePlanning } from '../plan/use-planning';
import { gridText } from '../words/table';
import styles from './Companies.module.css';
import { CompanyDialog } from './CompanyDialog';
import { isLeading, standingOf } from './standing';

const text = gridText.companies;

interface CompanyProps {
  readonly seat: Seat;
  readonly standing: string | null;
  readonly onOpen: () => void;
}

function Company({ seat, standing, onOpen }: CompanyProps) {
  const { view, seats } = usePlanning();
  const { plants, fuel, cities, money } = view.players[seat]!;
  const place = view.order.indexOf(seat) + 1;
  const progress = cities.length / tableSize(seats.length).endsAt;
  return (
    <button
      type="button"
      className={styles.company}
      style={{ '--seat': seatColour(seat), '--progress': progress } as CSSProperties}
      data-part={`seat-${seat}`}
      aria-current={decidersOf(view)[0] === seat}
      aria-haspopup="dialog"
      onClick={onOpen}
    >
      <span className={styles.heading}>
        <Tally label={text.place(place)}>{place}</Tally>
        <SeatBadge seat={seat} />
        <bdi>{seats[seat]!.name}</bdi>
        {standing && (
          <mark key={standing} data-leading={isLeading(view, seat)}>
            {standing}
          </mark>
        )}
      </span>
      <span className={styles.plants} style={{ '--plants': plants.length } as CSSProperties}>
        {plants.map((plant) => (
          <PlantChip key={plant} number={plant} />
        ))}
        {plants.length === 0 && text.noPlants}
      </span>
      <span className={styles.figures}>
        <Tally label={text.cities(cities.length)}>
          <House size="1.1em" />
          {cities.length}
        </Tally>
        <Tally label={text.capacity(capacityOf(plants))}>
          <Zap size="1.1em" />
          {capacityOf(plants)}
        </Tally>
        {view.openMoney && money !== null && <Money amount={money} />}
        <span>
          <FuelStock stock={fuel} />
        </span>
      </span>
    </button>
  );
}

/** In player order. */
export function Companies({ log }: { readonly log: readonly GridEvent[] }) {
  const { view } = usePlanning();
  const [opened, setOpened] = useState<Seat | null>(null);
  return (
    <>
      <ol className={styles.companies} aria-label={text.label} data-board="companies">
        {view.order.map((seat) => (
          <li key={seat}>
            <Company
              seat={seat}
              standing={standingOf(view, log, seat)}
              onOpen={() => setOpened(seat)}
            />
          </li>
        ))}
      </ol>
      {opened !== null && <CompanyDialog seat={opened} onClose={() => setOpened(null)} />}
    </>
  );
}
