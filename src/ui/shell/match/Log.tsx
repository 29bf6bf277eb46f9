import { useEffect, useRef } from 'react';
import { Dialog } from '../../parts/Dialog';
import type { LogLine } from '../../parts/game-screen';
import { SeatBadge } from '../../parts/SeatBadge';
import { shellText } from '../../text/shell';
import styles from './Log.module.css';

export function Log({ lines, onClose }: { lines: readonly LogLine[]; onClose: () => void }) {
  const list = useRef<HTMLOListElement>(null);

  useEffect(() => {
    list.current?.scrollIntoView({ block: 'end' });
  }, []);

  return (
    <Dialog title={shellText.menu.log} onClose={onClose}>
      <ol ref={list} className={styles.log}>
        {lines.map(({ seat, text, tone }, index) => (
          <li key={index} data-tone={tone}>
            {tone === 'heading' && seat !== null && <SeatBadge seat={seat} />}
            {text}
          </li>
        ))}
      </ol>
    </Dialog>
  );
}
