import { CommitButton } from '../../parts/CommitButton';
import { takeFocus } from '../../parts/focus';
import { SeatBadge } from '../../parts/SeatBadge';
import type { NamedSeat } from '../../parts/seats';
import { Sheet } from '../../parts/Sheet';
import { shellText } from '../../text/shell';
import styles from './MatchScreen.module.css';

/** It need not be opaque: the table behind it is drawn from the onlooker's view. */
export function Curtain({ next, onLift }: { readonly next: NamedSeat; onLift: () => void }) {
  const text = shellText.curtain;
  return (
    <div className={styles.cover}>
      <Sheet className={styles.announcement} aria-label={text.title(next.name)}>
        <h2>
          <SeatBadge seat={next.seat} />
          {text.title(next.name)}
        </h2>
        <p>{text.about}</p>
        <CommitButton ref={takeFocus} onCommit={onLift}>
          {text.reveal(next.name)}
        </CommitButton>
      </Sheet>
    </div>
  );
}
