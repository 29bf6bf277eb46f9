import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../../../kit/Button';
import styles from './Stepper.module.css';

interface StepperProps {
  readonly back: { readonly label: string; readonly icon: LucideIcon };
  readonly on: { readonly label: string; readonly icon: LucideIcon };
  /** False when there is only one value, and so nothing to step to. */
  readonly steps?: boolean;
  readonly onStep: (by: 1 | -1) => void;
  readonly children: ReactNode;
}

export function Stepper({ back, on, steps = true, onStep, children }: StepperProps) {
  return (
    <div className={styles.stepper}>
      {steps && <IconButton {...back} onClick={() => onStep(-1)} />}
      <p aria-live="polite">{children}</p>
      {steps && <IconButton {...on} onClick={() => onStep(1)} />}
    </div>
  );
}
