import { useId } from 'react';
import type { JobState } from '../../../lab/jobs/job';
import sheets from '../sheets.module.css';
import { workshopText } from '../words/workshop';
import styles from './controls.module.css';

/** What a tool is about to do, before it has anything to show. */
export function Steps({ steps }: { readonly steps: readonly string[] }) {
  return (
    <ol className={sheets.steps}>
      {steps.map((step) => (
        <li key={step}>{step}</li>
      ))}
    </ol>
  );
}

interface ProgressProps {
  readonly label: string;
  /** From 0 to 1. Left out when there is no telling how much is to come. */
  readonly share?: number;
}

export function Progress({ label, share }: ProgressProps) {
  const id = useId();
  return (
    <div className={styles.progress}>
      <progress id={id} value={share} />
      <label htmlFor={id}>{label}</label>
    </div>
  );
}

export function Alert({ children }: { readonly children: string }) {
  return (
    <p className={sheets.callout} role="alert">
      {children}
    </p>
  );
}

export function Failure({ job }: { readonly job: JobState<unknown> }) {
  return job.status === 'failed' && <Alert>{workshopText.failed(job.cause)}</Alert>;
}
