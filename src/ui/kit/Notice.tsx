import { Button, ButtonRow } from './Button';
import styles from './Notice.module.css';
import { goToShelf } from './route';
import { reloadSafely } from './safe-reload';
import { Sheet } from './Sheet';
import { shellText } from './words/shell';

export function Loading() {
  return (
    <main className={styles.screen}>
      <output className={styles.loading}>
        <span className={styles.blocks} aria-hidden>
          <i />
          <i />
          <i />
        </span>
        {shellText.loading}
      </output>
    </main>
  );
}

export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export interface ProblemProps {
  readonly title: string;
  readonly cause: string;
  /** The fault is not in the input, so a reload may get past it. */
  readonly mayPass: boolean;
}

export function Problem({ title, cause, mayPass }: ProblemProps) {
  const text = shellText.problems;
  return (
    <main className={styles.screen}>
      <Sheet className={styles.problem} role="alert">
        <h1>{title}</h1>
        <p>{cause}</p>
        <ButtonRow>
          {mayPass && (
            <Button onClick={() => reloadSafely(() => location.reload())}>{text.reload}</Button>
          )}
          <Button tone="primary" onClick={goToShelf}>
            {text.toShelf}
          </Button>
        </ButtonRow>
      </Sheet>
    </main>
  );
}
