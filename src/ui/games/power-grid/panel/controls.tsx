import type { ReactNode } from 'react';
import { CommitButton } from '../../../kit/CommitButton';
import { useGridTable, type Turn } from '../table/use-grid-table';
import styles from './Panel.module.css';

interface ConfirmProps {
  readonly turn: Turn;
  /** The plan does nothing, so its button does not invite a press. */
  readonly idle?: boolean;
  /** See `CommitButton`. */
  readonly summoned?: boolean;
  readonly children: string;
}

export function Confirm({ turn, idle = false, summoned = false, children }: ConfirmProps) {
  const { hint } = useGridTable();
  return (
    <CommitButton
      tone={idle ? 'plain' : 'primary'}
      summoned={summoned}
      data-part="confirm"
      data-idle={idle}
      data-advised={hint !== null && hint.move.type !== 'pass'}
      onCommit={turn.confirm}
    >
      {children}
    </CommitButton>
  );
}

/** The buttons that end a decision, kept together at the far side. */
export function Actions({ children }: { readonly children: ReactNode }) {
  return <div className={styles.actions}>{children}</div>;
}

/** What a plan would come to. */
export function Outlook({ children }: { readonly children: ReactNode }) {
  return (
    <p className={styles.outlook} aria-live="polite">
      {children}
    </p>
  );
}
