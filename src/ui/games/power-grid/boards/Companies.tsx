import { useState, type CSSProperties } from 'react';
import type { Seat } from '../../../../rules/core/contract';
import { incomeFor } from '../../../../rules/power-grid/fire-plants';
import { capacityOf } from '../../../../rules/power-grid/plants';
import { citiesPowered } from '../../../../rules/power-grid/standings';
import { tableSize } from '../../../../rules/power-grid/table-size';
import { decidersOf } from '../../../../rules/power-grid/view';
import { Dialog } from '../../../kit/Dialog';
import { SeatCard, SeatList } from '../../../kit/table/SeatList';
import { useBoard } from '../../../kit/table/TableFrame';
import { PlantCard, PlantChip } from '../cards/PlantCard';
import { cityName } from '../city-name';
import { useGridTable } from '../table/use-grid-table';
import { amountText } from '../words/amounts';
import { gridText } from '../words/table';
import styles from './Companies.module.css';
import { isLeading, standingOf } from './standing';

const text = gridText.companies;

function Company({ seat, onOpen }: { readonly seat: Seat; readonly onOpen: () => void }) {
  const { view, log, seats } = useGridTable();
  const { plants, fuel, cities, money } = view.players[seat]!;
  const standing = standingOf(view, log, seat);

  return (
    <SeatCard
      seat={seat}
      counts={[
        amountText.cities(cities.length),
        text.capacity(capacityOf(plants)),
        text.place(view.order.indexOf(seat) + 1),
        ...(view.openMoney && money !== null ? [amountText.elektro(money)] : []),
      ]}
      status={
        standing && (
          <mark key={standing} className={styles.standing} data-leading={isLeading(view, seat)}>
            {standing}
          </mark>
        )
      }
      progress={cities.length / tableSize(seats.length).endsAt}
      aria-current={decidersOf(view)[0] === seat}
      aria-haspopup="dialog"
      onClick={onOpen}
    >
      <span className={styles.plants} style={{ '--plants': plants.length } as CSSProperties}>
        {plants.map((plant) => (
          <PlantChip key={plant} number={plant} />
        ))}
        {plants.length === 0 && text.noPlants}
      </span>
      <span className={styles.fuel}>{amountText.stock(fuel)}</span>
    </SeatCard>
  );
}

function CompanyDialog({ seat, onClose }: { seat: Seat; onClose: () => void }) {
  const { view, seats } = useGridTable();
  const company = view.players[seat]!;
  const { plants, fuel, cities, money } = company;
  const powered = citiesPowered(company);
  return (
    <Dialog title={text.of(seats[seat]!)} onClose={onClose}>
      <ul className={styles.cards}>
        {plants.map((plant) => (
          <li key={plant}>
            <PlantCard number={plant} />
          </li>
        ))}
      </ul>
      <p>{text.output(capacityOf(plants), powered, incomeFor(powered))}</p>
      <p>{text.holds(fuel, money)}</p>
      <p>{text.network(cities.map((city) => cityName(view, city)))}</p>
    </Dialog>
  );
}

/** In player order. */
export function Companies() {
  const { view } = useGridTable();
  const [opened, setOpened] = useState<Seat | null>(null);
  return (
    <>
      <SeatList
        className={styles.companies}
        wraps
        aria-label={text.label}
        {...useBoard('companies')}
      >
        {view.order.map((seat) => (
          <Company key={seat} seat={seat} onOpen={() => setOpened(seat)} />
        ))}
      </SeatList>
      {opened !== null && <CompanyDialog seat={opened} onClose={() => setOpened(null)} />}
    </>
  );
}
