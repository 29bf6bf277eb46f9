import { TriangleAlert, X } from 'lucide-react';
import { useState } from 'react';
import { IconButton } from '../../parts/Button';
import { Sheet } from '../../parts/Sheet';
import { shellText } from '../../text/shell';
import styles from './MatchScreen.module.css';

export function StorageWarning() {
  const [dismissed, setDismissed] = useState(false);
  if (dismissed) return null;
  return (
    <Sheet className={styles.warning} role="alert">
      <TriangleAlert color="var(--danger)" aria-hidden />
      <p>{shellText.problems.notStored}</p>
      <IconButton label={shellText.close} icon={X} onClick={() => setDismissed(true)} />
    </Sheet>
  );
}
