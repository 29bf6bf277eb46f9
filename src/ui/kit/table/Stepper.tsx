import { Minus, Plus, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../Button';
import styles from './Stepper.module.css';

interface StepperProps {
  /** The labels of its two buttons. */
  readonly back: string;
  readonly on: string;
  readonly icons?: readonly [back: LucideIcon, on: LucideIcon];
  /** False when there is only one value, and so nothing to step to. */
  readonly steps?: boolean;
  readonly onStep: (by: 1 | -1) => void;
  readonly children: ReactNode;
}

export function Stepper({
  back,
  on,
  icons = [Minus, Plus],
  steps = true,
  onStep,
  children,
}: StepperProps) {
  return (
    <div className={styles.stepper}>
      {steps && <IconButton label={back} icon={icons[0]} onClick={() => onStep(-1)} />}
      <p aria-live="polite">{children}</p>
      {steps && <IconButton label={on} icon={icons[1]} onClick={() => onStep(1)} />}
    </div>
  );
}
