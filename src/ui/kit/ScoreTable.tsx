import type { Seat } from '../../rules/core/contract';
import styles from './ScoreTable.module.css';
import { SeatBadge } from './SeatBadge';
import { TableHead } from './TableHead';

interface ScoreTableProps {
  readonly headings: readonly string[];
  /** In their final order. A row's first cell is its score. */
  readonly rows: readonly {
    readonly seat: Seat;
    readonly name: string;
    readonly cells: readonly (string | number)[];
  }[];
  readonly winners: readonly Seat[];
}

export function ScoreTable({ headings, rows, winners }: ScoreTableProps) {
  return (
    <table className={styles.scores}>
      <TableHead headings={headings} />
      <tbody>
        {rows.map(({ seat, name, cells }) => (
          <tr key={seat} data-won={winners.includes(seat)}>
            <th scope="row">
              <span>
                <SeatBadge seat={seat} />
                <bdi>{name}</bdi>
              </span>
            </th>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
