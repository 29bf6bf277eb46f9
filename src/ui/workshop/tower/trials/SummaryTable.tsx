import type { Estimate } from '../../../../lab/statistics';
import sheets from '../../sheets.module.css';
import { labText } from '../words/lab';
import styles from './charts.module.css';
import type { Series } from './series';
import { Swatch } from './Swatch';

const text = labText.trials.summary;

interface EstimateCellProps {
  readonly estimate: Estimate;
  readonly format: (value: number) => string;
}

export function EstimateCell({ estimate: { value, low, high }, format }: EstimateCellProps) {
  return (
    <td>
      <strong>{format(value)}</strong>{' '}
      {low < high && <small>{text.interval(format(low), format(high))}</small>}
    </td>
  );
}

/** The headline figures, which are the charts' key too. */
export function SummaryTable({ series }: { readonly series: readonly Series[] }) {
  return (
    <table className={sheets.table} aria-label={text.label}>
      <thead>
        <tr>
          <th>{text.preset}</th>
          <th>{text.median}</th>
          <th>{text.spread}</th>
          <th>{text.inBand}</th>
        </tr>
      </thead>
      <tbody>
        {series.map(({ place, name, summary }) => (
          <tr key={place}>
            <th scope="row">
              <span className={styles.key}>
                <Swatch place={place} /> <bdi>{name}</bdi>
              </span>
            </th>
            <EstimateCell estimate={summary.median} format={labText.height} />
            <td>{text.range(labText.height(summary.p10), labText.height(summary.p90))}</td>
            <EstimateCell estimate={summary.inBand} format={labText.percent} />
          </tr>
        ))}
      </tbody>
    </table>
  );
}
