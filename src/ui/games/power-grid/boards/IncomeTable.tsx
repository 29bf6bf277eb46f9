import { House } from 'lucide-react';
import { INCOMES } from '../../../../rules/power-grid/fire-plants';
import { CoinIcon, Tally } from '../cards/icons';
import { gridText } from '../words/table';
import styles from './IncomeTable.module.css';

const text = gridText.income;

/** `powered` is the entry to mark. */
export function IncomeTable({ powered }: { readonly powered?: number | undefined }) {
  const last = INCOMES.length - 1;
  return (
    <ol className={styles.incomes} aria-label={text.title}>
      {INCOMES.map((income, cities) => (
        <li key={cities} aria-current={powered !== undefined && cities === Math.min(powered, last)}>
          <Tally label={text.entry(cities, income)}>
            <span>
              <House size="1em" />
              {cities === last ? `${last}+` : cities}
            </span>
            <b>
              <CoinIcon />
              {income}
            </b>
          </Tally>
        </li>
      ))}
    </ol>
  );
}
