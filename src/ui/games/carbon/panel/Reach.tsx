import { totalStars } from '../../../../rules/carbon/cards';
import { EnergyIcon } from '../cards/icons';
import type { Outlook } from '../choice/outlook';
import { cardText } from '../words/cards';
import { tableText } from '../words/table';
import styles from './ChoicePanel.module.css';

const text = tableText.panel;

/** The energy that a choice makes, and the cities that it reaches or falls short of. */
export function Reach({ outlook }: { readonly outlook: Outlook }) {
  const { energy, gain, best, next } = outlook;
  const isSure = energy.least === energy.most;
  const names = best.map(cardText.cityName);
  return (
    <p data-part="reach">
      {!isSure && `${text.newWeather(energy.least, energy.most)} `}
      {isSure && gain > 0 && (
        <strong className={styles.figure} role="img" aria-label={text.gain(gain)}>
          +{gain}
          <EnergyIcon />{' '}
        </strong>
      )}
      {best.length > 0
        ? text.reaches(names, totalStars(best))
        : isSure && next && text.fallsShort(next.short, cardText.cityName(next.city))}
    </p>
  );
}
