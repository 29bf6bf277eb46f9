import type { FuelledSource } from '../../../../rules/carbon/cards';
import type { PlantTerms, Price } from '../../../../rules/carbon/terms';
import { cardText } from '../words/cards';
import styles from './ActionCardFace.module.css';
import { AnyCardIcon, BlockIcon, FuelIcon } from './icons';

interface Props {
  readonly source: FuelledSource;
  readonly plant: PlantTerms;
}

/** More than this many have to huddle together on a small card. */
const ROOMY_BLOCKS = 3;

const upTo = (length: number) => Array.from({ length }, (_, index) => index);

function PriceIcons({ source, price }: { readonly source: FuelledSource; readonly price: Price }) {
  return (
    <span className={styles.icons}>
      {source !== 'coal' && upTo(price.fuel).map((n) => <FuelIcon key={n} fuel={source} />)}
      {upTo(price.any).map((n) => (
        <AnyCardIcon key={n} />
      ))}
    </span>
  );
}

/** What one activation takes, an icon for each card and block. */
export function PlantCosts({ source, plant }: Props) {
  return (
    <>
      <PriceIcons source={source} price={plant.price} />
      {plant.substitute && (
        <span className={styles.substitute}>
          {cardText.or}
          <PriceIcons source={source} price={plant.substitute} />
        </span>
      )}
      {plant.blocks > 0 && (
        <span className={styles.blocks} data-crowded={plant.blocks > ROOMY_BLOCKS}>
          {upTo(plant.blocks).map((n) => (
            <BlockIcon key={n} />
          ))}
        </span>
      )}
    </>
  );
}
