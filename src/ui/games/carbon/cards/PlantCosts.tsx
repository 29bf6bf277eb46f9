import { Fragment, type ReactNode } from 'react';
import type { FuelledSource, PlantTerms, Price } from '../../../../rules/carbon/cards';
import { cardText } from '../words/cards';
import styles from './ActionCardFace.module.css';
import { AnyCardIcon, BlockIcon, FuelIcon } from './icons';

interface Props {
  readonly source: FuelledSource;
  readonly plant: PlantTerms;
}

/** More than this many have to huddle together on a small card. */
const ROOMY_BLOCKS = 3;

/** A small card has room for so many icons, and a large one for two more. */
const MOST_ICONS = 5;

const sizeOf = (price: Price | null) => (price ? price.fuel + price.any : 0);

/** What one activation takes: an icon for each card and block or, if they are too many, figures. */
export function PlantCosts({ source, plant: { price, substitute, blocks } }: Props) {
  const inFigures = sizeOf(price) + blocks + Math.max(0, sizeOf(substitute) - 2) > MOST_ICONS;
  const times = (count: number, icon: ReactNode) =>
    Array.from({ length: inFigures ? Math.min(count, 1) : count }, (_, place) => (
      <Fragment key={place}>
        {inFigures && count}
        {icon}
      </Fragment>
    ));
  const priced = ({ fuel, any }: Price) => (
    <span className={styles.icons} data-crowded={inFigures}>
      {source !== 'coal' && times(fuel, <FuelIcon fuel={source} />)}
      {times(any, <AnyCardIcon />)}
    </span>
  );
  return (
    <>
      {priced(price)}
      {substitute && (
        <span className={styles.substitute}>
          {cardText.or}
          {priced(substitute)}
        </span>
      )}
      {blocks > 0 && (
        <span className={styles.blocks} data-crowded={inFigures || blocks > ROOMY_BLOCKS}>
          {times(blocks, <BlockIcon />)}
        </span>
      )}
    </>
  );
}
