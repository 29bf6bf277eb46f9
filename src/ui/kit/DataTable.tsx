import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import styles from './DataTable.module.css';
import { SeatBadge } from './SeatBadge';
import type { NamedSeat } from './seats';
import { TableHead } from './TableHead';

interface DataTableProps {
  readonly headings: readonly (string | number)[];
  /** The first cell of each is its heading.  */
  readonly rows: readonly (readonly ReactNode[])[];
  /** The rows that stand out, as a winner's does. */
  readonly isMarked?: (row: number) => boolean;
  readonly className?: string | undefined;
}

/** Figures in rows and columns, on a sheet of paper. */
export function DataTable({ headings, rows, isMarked, className }: DataTableProps) {
  return (
    <table className={clsx(styles.table, className)}>
      <TableHead headings={headings} />
      <tbody>
        {rows.map(([heading, ...cells], row) => (
          <tr key={row} data-marked={isMarked?.(row)}>
            <th scope="row">
              <span>{heading}</span>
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

interface ScoreTableProps extends Pick<DataTableProps, 'headings' | 'className'> {
  /** In the order of their rows. */
  readonly seats: readonly NamedSeat[];
  readonly cellsOf: (seat: number) => readonly ReactNode[];
  readonly winners: readonly (number | null)[];
}

/** A row for each seat. */
export function ScoreTable({ seats, cellsOf, winners, ...rest }: ScoreTableProps) {
  const rows = seats.map(({ seat, name }) => [
    <>
      <SeatBadge seat={seat} /> <bdi>{name}</bdi>
    </>,
    ...cellsOf(seat),
  ]);
  return <DataTable rows={rows} isMarked={(row) => winners.includes(seats[row]!.seat)} {...rest} />;
}
