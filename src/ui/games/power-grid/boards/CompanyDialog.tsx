import type { Seat } from '../../../../rules/core/contract';
import { incomeFor } from '../../../../rules/power-grid/fire-plants';
import { capacityOf } from '../../../../rules/power-grid/plants';
import { citiesPowered } from '../../../../rules/power-grid/standings';
import { Dialog } from '../../../kit/Dialog';
import { PlantCard } from '../cards/PlantCard';
import { cityName } from '../city-name';
import { usePlanning } from '../plan/use-planning';
import { gridText } from '../words/table';
import styles from './CompanyDialog.module.css';

const text = gridText.companies;

export function CompanyDialog({ seat, onClose }: { seat: Seat; onClose: () => void }) {
  const { view, seats } = usePlanning();
  const company = view.players[seat]!;
  const { plants, fuel, cities, money } = company;
  const powered = citiesPowered(company);
  return (
    <Dialog title={text.of(seats[seat]!)} onClose={onClose}>
      <ul className={styles.plants}>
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
