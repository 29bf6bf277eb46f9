import { ENERGY_SOURCES, isFuelled, type EnergySource } from '../../../../rules/carbon/cards';
import type { Terms } from '../../../../rules/carbon/terms';
import { DataTable } from '../../../kit/DataTable';
import { AnyCardIcon, BlockIcon, EnergyIcon, FuelIcon, SourceIcon, StarIcon } from '../cards/icons';
import { asFuelled } from '../choice/choice';
import { useEdition } from '../edition';
import { cardText } from '../words/cards';
import { carbonRulesText } from '../words/rules';
import type { Vocabulary } from '../words/vocabulary';
import styles from './chapters.module.css';
import type { Rulebook } from './rulebook';

function energyOf(source: EnergySource, { plants, green }: Terms) {
  if (isFuelled(source)) return plants[source].energy;
  if (source === 'hydro') return green.hydro;
  return carbonRulesText.reference.byWeather + (green[source] > 0 ? ` + ${green[source]}` : '');
}

function plantRow(source: EnergySource, terms: Terms, words: Vocabulary) {
  const text = carbonRulesText.reference;
  const fuelled = asFuelled(source);
  const plant = fuelled && terms.plants[fuelled];
  return [
    <>
      <span className={styles.chip} data-source={source}>
        <SourceIcon source={source} />
      </span>{' '}
      {cardText.sources[source]}
    </>,
    plant ? cardText.prices(fuelled, plant, words) : text.free,
    plant?.blocks ?? 0,
    energyOf(source, terms),
  ];
}

function Legend() {
  const names = carbonRulesText.reference.legend(useEdition().words);
  return (
    <ul className={styles.legend}>
      <li>
        <AnyCardIcon /> {names.anyCard}
      </li>
      <li>
        <FuelIcon fuel="gas" /> {names.gas}
      </li>
      <li>
        <FuelIcon fuel="nuclear" /> {names.nuclear}
      </li>
      <li>
        <BlockIcon /> {names.block}
      </li>
      <li>
        <EnergyIcon /> {names.energy}
      </li>
      <li>
        <StarIcon /> {names.star}
      </li>
    </ul>
  );
}

export function ReferenceChapter({ terms, own }: Rulebook) {
  const { words } = useEdition();
  const text = carbonRulesText.reference;
  return (
    <>
      <dl className={styles.facts}>
        {[...text.facts(terms, words), ...own.facts].map(({ name, fact }) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{fact}</dd>
          </div>
        ))}
      </dl>
      <DataTable
        className={styles.plants}
        headings={text.columns(words)}
        rows={ENERGY_SOURCES.map((source) => plantRow(source, terms, words))}
      />
      <Legend />
    </>
  );
}
