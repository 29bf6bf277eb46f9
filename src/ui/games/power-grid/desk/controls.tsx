import { Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../../../kit/Button';
import { CommitButton } from '../../../kit/CommitButton';
import { usePlanning, type Turn } from '../plan/use-planning';
import styles from './Panel.module.css';

interface StepperProps {
  readonly less: string;
  readonly more: string;
  readonly onStep: (by: 1 | -1) => void;
  readonly children: ReactNode;
}

export function Stepper({ less, more, onStep, children }: StepperProps) {
  return (
    <div className={styles.stepper}>
      <IconButton label={less} icon={Minus} onClick={() => onStep(-1)} />
      <p aria-live="polite">{children}</p>
      <IconButton label={more} icon={Plus} onClick={() => onStep(1)} />
    </div>
  );
}

interface ConfirmProps {
  readonly turn: Turn;
  /** The plan does nothing, so its button does not invite a press. */
  readonly idle?: boolean;
  /** See `CommitButton`. */
  readonly summoned?: boolean;
  readonly children: string;
}

export function Confirm({ turn, idle = false, summoned = false, children }: ConfirmProps) {
  const { advice } = usePlanning();
  return (
    <CommitButton
      tone={idle ? 'plain' : 'primary'}
      summoned={summoned}
      data-part="confirm"
      data-idle={idle}
      data-advised={advice?.status === 'given' && advice.hint.move.type !== 'pass'}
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
