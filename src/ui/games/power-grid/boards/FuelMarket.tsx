import { clsx } from 'clsx';
import { FUELS, type Fuel, type Stock } from '../../../../rules/power-grid/fuel';
import { SLOTS } from '../../../../rules/power-grid/fuel-market';
import { tableSize } from '../../../../rules/power-grid/table-size';
import { FuelIcon } from '../cards/icons';
import { nextPrice } from '../plan/firing';
import { withFuel } from '../plan/plan';
import { usePlanning } from '../plan/use-planning';
import { gridText } from '../words/table';
import board from './board.module.css';
import styles from './FuelMarket.module.css';

const text = gridText.fuelMarket;

interface TrackProps {
  readonly fuel: Fuel;
  readonly market: Stock;
  /** In the basket, and so lifted from the cheapest slots. */
  readonly taken: number;
  readonly refill: number;
}

export function FuelTrack({ fuel, market, taken, refill }: TrackProps) {
  const slots = SLOTS[fuel];
  const cheapest = slots.length - market[fuel];
  const price = nextPrice({ ...market, [fuel]: market[fuel] - taken }, fuel);
  return (
    <div
      className={styles.track}
      role="img"
      aria-label={text.track(fuel, market[fuel], nextPrice(market, fuel), refill)}
    >
      <span className={styles.name}>
        <FuelIcon kind={fuel} />
        {gridText.fuels[fuel]}
      </span>
      <span className={styles.prices}>
        {[...new Set(slots)].map((each) => (
          <span key={each} className={styles.price} data-next={each === price}>
            {each}
            <span className={styles.slots}>
              {[...slots.keys()]
                .filter((slot) => slots[slot] === each)
                .map((slot) => (
                  <span key={slot} data-taken={slot >= cheapest && slot < cheapest + taken}>
                    {slot >= cheapest + taken && <FuelIcon kind={fuel} />}
                  </span>
                ))}
            </span>
          </span>
        ))}
      </span>
      <b className={styles.refill}>+{refill}</b>
    </div>
  );
}

export function FuelMarket() {
  const { view, turn } = usePlanning();
  const basket = turn?.plan.kind === 'buy' ? turn.plan : null;
  const { refills } = tableSize(view.players.length);
  return (
    <section className={clsx(board.board, styles.market)} aria-label={text.label} data-board="fuel">
      <h2 className={board.legend}>
        {text.label}
        <small>{text.refill}</small>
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
            market={view.fuelMarket}
            taken={basket?.fuel[fuel] ?? 0}
            refill={refills[fuel][view.step - 1]!}
          />
        </div>
      ))}
    </section>
  );
}
