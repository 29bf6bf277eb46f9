import { TriangleAlert, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { IconButton } from '../kit/Button';
import { Sheet } from '../kit/Sheet';
import { shellText } from '../kit/words/shell';
import styles from './MatchScreen.module.css';

/** Something has gone wrong that play can go on without. */
export function Warning({ message, children }: { message: string; children?: ReactNode }) {
  const [dismissed, setDismissed] = useState(false);
  if (dismissed) return null;
  return (
    <Sheet className={styles.warning} role="alert">
      <TriangleAlert color="var(--danger)" aria-hidden />
      <p>{message}</p>
      {children && <div className={styles.remedy}>{children}</div>}
      <IconButton label={shellText.close} icon={X} onClick={() => setDismissed(true)} />
    </Sheet>
  );
}
