// The pictures in the rules, made of the table's own pieces.

import { House } from 'lucide-react';
import { HOUSE_PRICES } from '../../../../rules/power-grid/build';
import { incomeFor } from '../../../../rules/power-grid/fire-plants';
import { FUELS } from '../../../../rules/power-grid/fuel';
import { OPENING_MARKET } from '../../../../rules/power-grid/fuel-market';
import { plantNumbered } from '../../../../rules/power-grid/plants';
import { tableSize } from '../../../../rules/power-grid/table-size';
import { And, Frame, Gives, Strip } from '../../../kit/help/Strip';
import { seatColour } from '../../../kit/SeatBadge';
import { FuelTrack } from '../boards/FuelTrack';
import { Money } from '../cards/amounts';
import { FuelIcon } from '../cards/icons';
import { PlantCard } from '../cards/PlantCard';
import { gridRulesText } from '../words/rules';
import { gridText } from '../words/table';
import styles from './rules.module.css';

const { game, round } = gridRulesText;

const house = (seat: number, key = seat) => (
  <House key={key} size={26} fill={seatColour(seat)} aria-hidden />
);

export function PlantToIncome() {
  return (
    <Strip>
      <Frame caption={game.captions.plant}>
        <PlantCard number={15} />
      </Frame>
      <And />
      <Frame caption={game.captions.fuel}>
        <FuelIcon kind="coal" />
        <FuelIcon kind="coal" />
      </Frame>
      <And />
      <Frame caption={game.captions.cities}>{[0, 1, 2].map((city) => house(0, city))}</Frame>
      <Gives />
      <Frame caption={game.captions.income}>
        <Money amount={incomeFor(3)} />
      </Frame>
    </Strip>
  );
}

export function PlantKinds() {
  return (
    <Strip>
      {[7, 21, 28, 33].map((plant) => (
        <Frame key={plant} caption={gridText.fuels[plantNumbered(plant).kind]}>
          <PlantCard number={plant} />
        </Frame>
      ))}
    </Strip>
  );
}

export function MarketRow() {
  const row = (title: string, plants: number[]) => (
    <figure className={styles.row}>
      <figcaption>{title}</figcaption>
      {plants.map((plant) => (
        <PlantCard key={plant} number={plant} />
      ))}
    </figure>
  );
  return (
    <div className={styles.board}>
      {row(gridText.market.onSale, [3, 4, 5, 6])}
      {row(gridText.market.future, [7, 8, 9, 10])}
    </div>
  );
}

export function FuelTracks() {
  const { refills } = tableSize(4);
  return (
    <div className={styles.board}>
      {FUELS.map((fuel) => (
        <FuelTrack key={fuel} fuel={fuel} left={OPENING_MARKET[fuel]} refill={refills[fuel][0]} />
      ))}
    </div>
  );
}

export function CityPrice() {
  const route = 7;
  return (
    <Strip>
      <Frame caption={round.house}>
        {house(0)}
        {HOUSE_PRICES[0]}
      </Frame>
      <And />
      <Frame caption={round.links}>
        <span className={styles.link}>{route}</span>
      </Frame>
      <Gives />
      <Frame caption={round.price}>
        <Money amount={HOUSE_PRICES[0] + route} />
      </Frame>
    </Strip>
  );
}

export function HousesByStep() {
  return (
    <Strip>
      {[1, 2, 3].map((step) => (
        <Frame key={step} caption={gridText.progress.step(step)}>
          {HOUSE_PRICES.slice(0, step).map((price, seat) => (
            <span key={price} className={styles.plot}>
              {house(seat)}
              {price}
            </span>
          ))}
        </Frame>
      ))}
    </Strip>
  );
}
