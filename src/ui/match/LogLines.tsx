import { clsx } from 'clsx';
import type { LogLine } from '../kit/game-screen';
import { SeatBadge } from '../kit/SeatBadge';
import styles from './LogLines.module.css';

interface LogLinesProps {
  readonly lines: readonly LogLine[];
  readonly className?: string | undefined;
}

function showLatest(list: HTMLOListElement | null): void {
  // A dialog has no size until it has been opened, later in this same commit.
  queueMicrotask(() => list?.lastElementChild?.scrollIntoView({ block: 'nearest' }));
}

export function LogLines({ lines, className }: LogLinesProps) {
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keys scroll only what has the focus
    <ol ref={showLatest} className={clsx(styles.log, className)} tabIndex={0}>
      {lines.map(({ seat, text, tone }, index) => (
        <li key={index} data-tone={tone}>
          {tone === 'heading' && seat !== null && <SeatBadge seat={seat} />}
          {text}
        </li>
      ))}
    </ol>
  );
}
