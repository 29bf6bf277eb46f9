import { clsx } from 'clsx';
import { refillOf } from '../../../rules/power-grid/buy-fuel';
import { FUELS, NO_FUEL, type Fuel, type Stock } from '../../../rules/power-grid/fuel';
import { SLOTS } from '../../../rules/power-grid/fuel-market';
import { gridText } from '../../text/power-grid';
import { FuelIcon } from '../cards/icons';
import { nextPrice } from '../plan/firing';
import { usePlanning } from '../plan/use-planning';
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
  const basket = turn?.plan.kind === 'buy' ? turn.plan.fuel : NO_FUEL;
  const refill = refillOf(view);
  return (
    <section className={clsx(board.board, styles.market)} aria-label={text.label} data-board="fuel">
      <h2 className={board.legend}>
        {text.label}
        <small>{text.refill}</small>
      </h2>
      {FUELS.map((fuel) => (
        <FuelTrack
          key={fuel}
          fuel={fuel}
          market={view.fuelMarket}
          taken={basket[fuel]}
          refill={refill[fuel]}
        />
      ))}
    </section>
  );
}
