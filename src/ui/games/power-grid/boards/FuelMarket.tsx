import { clsx } from 'clsx';
import { FUELS } from '../../../../rules/power-grid/fuel';
import { tableSize } from '../../../../rules/power-grid/table-size';
import { useBoard } from '../../../kit/table/TableFrame';
import { withFuel } from '../plan/plan';
import { useGridTable } from '../table/use-grid-table';
import { gridText } from '../words/table';
import board from './board.module.css';
import styles from './FuelMarket.module.css';
import { FuelTrack } from './FuelTrack';

const text = gridText.fuelMarket;

export function FuelMarket() {
  const { view, turn } = useGridTable();
  const basket = turn?.plan.kind === 'buy' ? turn.plan : null;
  const { refills } = tableSize(view.players.length);
  return (
    <section
      className={clsx(board.board, styles.market)}
      aria-label={text.label}
      {...useBoard('fuel')}
    >
      <h2 className={board.legend}>
        {text.label}
        <small>{text.about}</small>
      </h2>
      {FUELS.map((fuel) => (
        // A pointer may take tokens off the track. The basket's buttons do the same for everyone.
        <div
          key={fuel}
          className={styles.row}
          role="presentation"
          data-part={`track-${fuel}`}
          data-buying={basket !== null}
          onClick={() => basket && turn?.propose(withFuel(basket, fuel, 1))}
        >
          <FuelTrack
            fuel={fuel}
            left={view.fuelMarket[fuel] - (basket?.fuel[fuel] ?? 0)}
            refill={refills[fuel][view.step - 1]!}
          />
        </div>
      ))}
    </section>
  );
}
