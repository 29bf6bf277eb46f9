import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { ButtonRow } from '../../parts/Button';
import { CommitButton } from '../../parts/CommitButton';
import { takeFocus } from '../../parts/focus';
import { SeatBadge } from '../../parts/SeatBadge';
import type { NamedSeat } from '../../parts/seats';
import { Sheet } from '../../parts/Sheet';
import { shellText } from '../../text/shell';
import { goToShelf } from '../route';
import styles from './MatchScreen.module.css';

interface FinalScoreProps {
  readonly winners: readonly NamedSeat[];
  /** What made this game special, if anything did. */
  readonly occasion: string | null;
  readonly graph: ReactNode;
  readonly onRematch: () => void;
  /** The game's own account of the score. */
  readonly children: ReactNode;
}

export function FinalScore({ winners, occasion, graph, onRematch, children }: FinalScoreProps) {
  const text = shellText.result;
  const youWin = winners.every(({ isYou }) => isYou);
  return (
    <div className={styles.cover}>
      <Sheet className={clsx(styles.announcement, styles.final)} aria-label={text.title}>
        <h2>
          {winners.map(({ seat }) => (
            <SeatBadge key={seat} seat={seat} />
          ))}
          {youWin ? text.youWin : text.winners(winners.map(({ name }) => name))}
        </h2>
        {occasion && <strong>{occasion}</strong>}
        <div className={styles.accounts}>
          <div>{children}</div>
          {graph}
        </div>
        <ButtonRow>
          <CommitButton tone="plain" onCommit={goToShelf}>
            {shellText.problems.toShelf}
          </CommitButton>
          <CommitButton ref={takeFocus} onCommit={onRematch}>
            {text.rematch}
          </CommitButton>
        </ButtonRow>
      </Sheet>
    </div>
  );
}
