import { clsx } from 'clsx';
import { type ComponentProps, type CSSProperties, type ElementType, type ReactNode } from 'react';
import type { Seat } from '../../../rules/core/contract';
import { COMMON_PLACES } from '../flights/places';
import { SeatBadge, seatColour } from '../SeatBadge';
import { kitText } from '../words/table';
import styles from './SeatList.module.css';
import { useTableState } from './use-table';

interface SeatListProps extends ComponentProps<'section'> {
  /** In columns of at least `--seat-width`. Otherwise they keep to one row. */
  readonly wraps?: boolean;
}

export function SeatList({ wraps = false, className, ...rest }: SeatListProps) {
  return (
    <section
      className={clsx(styles.list, wraps ? styles.wraps : styles.row, className)}
      aria-label={kitText.seats}
      data-part="seats"
      {...rest}
    />
  );
}

interface SeatCardProps extends ComponentProps<'button'> {
  readonly seat: Seat;
  /** Each with its word, as in "3 cards". The score comes first, and a tiny card shows only two. */
  readonly counts: readonly string[];
  /** A word or two beside the name. */
  readonly status?: ReactNode;
  /** From 0 to 1, how near the seat is to ending the game. */
  readonly progress?: number;
}

/** One player in brief. Its children have a line under the counts. */
export function SeatCard({
  seat,
  counts,
  status,
  progress = 0,
  className,
  children,
  ...rest
}: SeatCardProps) {
  const { name } = useTableState().seats[seat]!;
  const Card: ElementType = rest.onClick ? 'button' : 'div';
  const style = { '--seat': seatColour(seat), '--progress': progress } as CSSProperties;

  return (
    <div className={styles.seat} style={style}>
      <Card
        className={clsx(styles.card, className)}
        data-part={`seat-${seat}`}
        data-place={COMMON_PLACES.seat(seat)}
        {...(rest as object)}
      >
        <span className={styles.portrait}>
          <SeatBadge seat={seat} />
        </span>
        <span className={styles.heading}>
          <bdi>{name}</bdi> {status}
        </span>{' '}
        <span className={styles.counts}>
          {counts.map((count, place) => (
            <span key={place}>
              {count
                .split(/(\d+)/)
                .map((piece, at) => (at % 2 ? <b key={at}>{piece}</b> : piece))}{' '}
            </span>
          ))}
        </span>
        {children}
      </Card>
    </div>
  );
}
