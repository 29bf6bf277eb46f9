import type { FuelledSource } from '../../../rules/carbon/cards';
import { CONVERSION } from '../../../rules/power-on/terms';
import { AnyCardIcon, SourceIcon } from '../carbon/cards/icons';
import styles from './ConversionCard.module.css';
import { powerOnText } from './words/table';

const text = powerOnText.conversion;

const ROWS: readonly {
  resource: keyof typeof text.resources;
  source: FuelledSource;
  cards: number;
}[] = [
  { resource: 'coal', source: 'coal', cards: CONVERSION.coal },
  { resource: 'gas', source: 'gas', cards: CONVERSION.gas },
  { resource: 'uranium', source: 'nuclear', cards: CONVERSION.uranium },
  { resource: 'waste', source: 'nuclear', cards: 0 },
];

/** How many cards of any kind stand in for each resource. It lies on its side, as wide as its parent. */
export function ConversionCard() {
  return (
    <div className={styles.card}>
      <table>
        <caption>{text.title}</caption>
        <tbody>
          {ROWS.map(({ resource, source, cards }) => (
            <tr key={resource} data-source={source}>
              <th scope="row">
                <SourceIcon source={source} /> {text.resources[resource]}
              </th>
              <td>
                {Array.from({ length: cards }, (_, card) => (
                  <AnyCardIcon key={card} />
                ))}{' '}
                {text.standIns(cards)}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
