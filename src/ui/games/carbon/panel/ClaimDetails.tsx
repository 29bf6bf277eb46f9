import { totalStars, type CityId } from '../../../../rules/carbon/cards';
import { totalDemand } from '../../../../rules/carbon/city-choice';
import { energySoFar } from '../../../../rules/carbon/energy';
import { useChoosing } from '../choice/use-choosing';
import { useCompact } from '../layout/Frame';
import { cardText } from '../words/cards';
import { tableText } from '../words/table';
import styles from './ChoicePanel.module.css';

export function ClaimDetails({ claimed }: { readonly claimed: readonly CityId[] }) {
  const { view } = useChoosing();
  const compact = useCompact();
  const cities = view.cityRow.filter(({ id }) => claimed.includes(id));
  const text = tableText.panel;
  return (
    <>
      <h2>{text.claimTitle(cities.map(cardText.cityName))}</h2>
      <p className={compact ? undefined : styles.figure}>
        {text.claim(totalDemand(view, cities), energySoFar(view).total, totalStars(cities))}
      </p>
      {!compact && <p className={styles.hint}>{text.claimHint}</p>}
    </>
  );
}
