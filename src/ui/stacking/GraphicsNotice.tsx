import { X } from 'lucide-react';
import { useState } from 'react';
import type { StageState } from './stage-state';
import styles from './TowerStage.module.css';
import { stackingText } from './words/stacking';

/** Says why the picture is flat, or that it was for a while, until it is dismissed. */
export function GraphicsNotice({ graphics }: Pick<StageState, 'graphics'>) {
  const [notice, setNotice] = useState({ graphics, open: graphics !== 'working' });
  if (notice.graphics !== graphics) setNotice({ graphics, open: true });
  if (!notice.open) return null;
  return (
    <div role="alert">
      <button
        type="button"
        className={styles.notice}
        title={stackingText.dismiss}
        onClick={() => setNotice({ graphics, open: false })}
      >
        <X size="1.3em" aria-hidden />
        {stackingText.graphics[graphics]}
      </button>
    </div>
  );
}
