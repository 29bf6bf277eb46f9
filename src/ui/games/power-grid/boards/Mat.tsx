import type { CSSProperties } from 'react';
import type { PlantNumber } from '../../../../rules/power-grid/plants';
import { tableSize } from '../../../../rules/power-grid/table-size';
import { decidersOf } from '../../../../rules/power-grid/view';
import { seatColour } from '../../../kit/SeatBadge';
import { FuelStock } from '../cards/amounts';
import { PlantButton, PlantCard } from '../cards/PlantCard';
import { firingOf } from '../plan/firing';
import { forecastOfPlan, ownCompany, toggled, type Plan } from '../plan/plan';
import { useGridTable, type Turn } from '../table/use-grid-table';
import { gridText } from '../words/table';
import styles from './Mat.module.css';
import { Purse } from './Purse';

const text = gridText.mat;

interface Switch {
  readonly on: boolean;
  readonly tag: string | undefined;
  /** The plan that a press would make. */
  readonly next: Plan;
}

function switchOf({ view, plan }: Turn, plant: PlantNumber): Switch | null {
  if (plan.kind === 'scrap') {
    const on = plan.plant === plant;
    const isNew = view.phase.name === 'scrapping' && view.phase.bought === plant;
    const tag = on ? text.scrap : isNew ? text.bought : undefined;
    return { on, tag, next: { kind: 'scrap', plant: on ? null : plant } };
  }
  if (plan.kind !== 'fire') return null;
  const on = plan.plants.includes(plant);
  const firing = firingOf(ownCompany(view), view.fuelMarket, toggled(plan.plants, plant));
  return { on, tag: on ? text.running : text.idle, next: { kind: 'fire', ...firing } };
}

function OwnPlant({ plant }: { readonly plant: PlantNumber }) {
  const { turn } = useGridTable();
  const control = turn && switchOf(turn, plant);
  if (!control) return <PlantCard number={plant} />;
  return (
    <PlantButton
      number={plant}
      tag={control.tag}
      aria-pressed={control.on}
      aria-disabled={forecastOfPlan(turn.view, control.next).refusal !== null}
      onClick={() => turn.propose(control.next)}
    />
  );
}

/** The company of the person at the screen, or for an onlooker that of whoever is deciding. */
export function Mat() {
  const { view, seats, turnKey } = useGridTable();
  const seat = view.viewer ?? decidersOf(view)[0] ?? view.order[0]!;
  const { plants, fuel, money } = view.players[seat]!;
  const spaces = Math.max(plants.length, tableSize(seats.length).mostPlants);
  const title = gridText.companies.of(seats[seat]!);
  return (
    <section
      className={styles.mat}
      style={{ '--seat': seatColour(seat) } as CSSProperties}
      aria-label={title}
      data-part="mat"
    >
      <h2>{title}</h2>
      <ul className={styles.plants}>
        {Array.from({ length: spaces }, (_, space) => plants[space]).map((plant, space) => (
          <li key={plant ?? -space} aria-hidden={plant === undefined}>
            {plant !== undefined && <OwnPlant plant={plant} />}
          </li>
        ))}
      </ul>
      <div className={styles.means}>
        <Purse key={turnKey} money={money} />
        <p className={styles.fuel}>
          <FuelStock stock={fuel} />
        </p>
      </div>
    </section>
  );
}
