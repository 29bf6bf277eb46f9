import { X } from 'lucide-react';
import { useState } from 'react';
import { IconButton } from '../parts/Button';
import { stackingText } from '../text/stacking';
import type { StageState } from './stage-state';
import styles from './TowerStage.module.css';

/** Says why the picture is flat, or that it was for a while, until it is dismissed. */
export function GraphicsNotice({ graphics }: Pick<StageState, 'graphics'>) {
  const [notice, setNotice] = useState({ graphics, open: graphics !== 'working' });
  if (notice.graphics !== graphics) setNotice({ graphics, open: true });
  if (!notice.open) return null;
  return (
    <div className={styles.notice}>
      <IconButton
        label={stackingText.dismiss}
        icon={X}
        onClick={() => setNotice({ graphics, open: false })}
      />
      <p role="alert">{stackingText.graphics[graphics]}</p>
    </div>
  );
}
