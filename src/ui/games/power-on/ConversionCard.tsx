import type { FuelledSource, PlantTerms } from '../../../rules/carbon/cards';
import type { Terms } from '../../../rules/carbon/terms';
import { AnyCardIcon, SourceIcon } from '../carbon/cards/icons';
import styles from './ConversionCard.module.css';
import { powerOnText } from './words/table';

const text = powerOnText.conversion;

interface Row {
  readonly resource: keyof typeof text.resources;
  readonly source: FuelledSource;
  readonly cards: number;
}

const standIn = ({ price, substitute }: PlantTerms) => (substitute ?? price).any - price.any;

/** A resource that no plant asks for has no row. */
function rowsOf({ plants: { coal, gas, nuclear } }: Terms): Row[] {
  const rows: (Row | false)[] = [
    coal.price.any > 0 && { resource: 'coal', source: 'coal', cards: coal.price.any },
    gas.price.fuel > 0 && { resource: 'gas', source: 'gas', cards: standIn(gas) },
    nuclear.price.fuel > 0 && { resource: 'uranium', source: 'nuclear', cards: standIn(nuclear) },
    nuclear.price.fuel > 1 && { resource: 'waste', source: 'nuclear', cards: 0 },
  ];
  return rows.filter((row) => row !== false);
}

/** How many cards of any kind stand in for each resource. It lies on its side, as wide as its parent. */
export function ConversionCard({ terms }: { readonly terms: Terms }) {
  return (
    <div className={styles.card}>
      <table>
        <caption>{text.title}</caption>
        <tbody>
          {rowsOf(terms).map(({ resource, source, cards }) => (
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
