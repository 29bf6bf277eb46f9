import { clsx } from 'clsx';
import { plantsOnSale } from '../../../../rules/power-grid/plant-market';
import type { PlantNumber } from '../../../../rules/power-grid/plants';
import { useBoard } from '../../../kit/table/TableFrame';
import { PlantButton, StepThreeCard } from '../cards/PlantCard';
import { bidFor, forecastOfPlan } from '../plan/plan';
import { useGridTable } from '../table/use-grid-table';
import { gridText } from '../words/table';
import board from './board.module.css';
import styles from './PlantMarket.module.css';

const text = gridText.market;

function Offer({ plant }: { readonly plant: PlantNumber }) {
  const { view, turn, refuseBoard } = useGridTable();
  const { phase } = view;
  const choosing = phase.name === 'choosing' ? turn : null;
  const picked = choosing?.plan.kind === 'bid' && choosing.plan.plant === plant;
  const isLot = phase.name === 'bidding' && phase.lot.plant === plant;
  const refusal = choosing && forecastOfPlan(choosing.view, bidFor(plant)).refusal;
  const tooDear = refusal?.reason === 'cannot-afford' ? text.tooDear : undefined;

  function pick() {
    if (choosing) choosing.propose(bidFor(picked ? null : plant));
    else refuseBoard();
  }

  return (
    <li>
      <PlantButton
        number={plant}
        tag={isLot ? text.lot : picked ? text.picked : tooDear}
        aria-pressed={choosing ? picked : undefined}
        aria-current={isLot}
        aria-disabled={!choosing || refusal !== null}
        onClick={pick}
      />
    </li>
  );
}

export function PlantMarket() {
  const { view } = useGridTable();
  const { plantMarket, step, stepThreeDrawn, deckSize } = view;
  const onSale = plantsOnSale(view);
  const offers = (plants: readonly PlantNumber[]) =>
    plants.map((plant) => <Offer key={plant} plant={plant} />);
  return (
    <section
      className={clsx(board.board, styles.market)}
      aria-label={text.label}
      {...useBoard('plants')}
    >
      <div className={styles.rows} data-step={step}>
        <h2 className={board.legend}>
          {text.onSale}
          <small>{stepThreeDrawn ? text.deck(deckSize) : text.untilStepThree(deckSize)}</small>
        </h2>
        <ul data-part="on-sale">{offers(onSale)}</ul>
        {step < 3 && (
          <>
            <h2 className={board.legend}>{text.future}</h2>
            <ul className={styles.future}>
              {offers(plantMarket.slice(onSale.length))}
              {stepThreeDrawn && (
                <li>
                  <StepThreeCard />
                </li>
              )}
            </ul>
          </>
        )}
      </div>
    </section>
  );
}
