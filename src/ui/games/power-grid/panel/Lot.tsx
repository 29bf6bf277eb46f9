import { MoveRight, Zap } from 'lucide-react';
import type { ReactNode } from 'react';
import { priceOfRun } from '../../../../rules/power-grid/buy-fuel';
import { plantsWith } from '../../../../rules/power-grid/forecast';
import { capacityOf, type PlantNumber } from '../../../../rules/power-grid/plants';
import type { Lot } from '../../../../rules/power-grid/state';
import { Tally } from '../cards/icons';
import { PlantCard } from '../cards/PlantCard';
import { ownCompany, type OwnView } from '../plan/plan';
import { useGridTable } from '../table/use-grid-table';
import { gridText } from '../words/table';
import styles from './Lot.module.css';

const text = gridText.auction;

/** What the plant would add, and cost to run. */
function Appraisal({ view, plant }: { view: OwnView; plant: PlantNumber }) {
  const [now, then] = [capacityOf(ownCompany(view).plants), capacityOf(plantsWith(view, plant))];
  return (
    <small className={styles.appraisal}>
      <Tally label={text.capacity(now, then)}>
        <Zap size="1.1em" />
        {now}
        <MoveRight size="1em" />
        {then}
      </Tally>
      {text.runningCost(priceOfRun(view.fuelMarket, plant))}
    </small>
  );
}

export function PlantSummary({ plant, children }: { plant: PlantNumber; children: ReactNode }) {
  const { turn } = useGridTable();
  return (
    <div className={styles.lot}>
      <PlantCard number={plant} />
      <p>
        {children}
        {turn && <Appraisal view={turn.view} plant={plant} />}
      </p>
    </div>
  );
}

export function LotSummary({ lot: { plant, best, bidders } }: { readonly lot: Lot }) {
  const { view, seats } = useGridTable();
  const state = best ? text.best(seats[best.seat]!, best.amount, bidders.length) : text.noBid;
  return (
    <PlantSummary plant={plant}>
      {state} {view.bidLimit !== null && text.yourMaximum(view.bidLimit)}
    </PlantSummary>
  );
}
