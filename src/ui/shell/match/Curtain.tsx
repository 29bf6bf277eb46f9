import { Eye } from 'lucide-react';
import { CommitButton } from '../../parts/CommitButton';
import { takeFocus } from '../../parts/focus';
import { SeatBadge } from '../../parts/SeatBadge';
import type { NamedSeat } from '../../parts/seats';
import { Sheet } from '../../parts/Sheet';
import { matchText } from '../../text/match';
import styles from './Curtain.module.css';
import { LogLines } from './LogLines';
import { sinceLastTurn } from './since-last-turn';
import { inWords, useSitting } from './sitting';

interface CurtainProps {
  readonly next: NamedSeat;
  /** Nothing changes hands, so the table stays in full view. */
  readonly carriesOn: boolean;
  readonly onLift: () => void;
}

/** It need not be opaque: the table behind it is drawn from the onlooker's view. */
export function Curtain({ next, carriesOn, onLift }: CurtainProps) {
  const sitting = useSitting();
  const text = matchText.curtain;
  const lift = (
    <CommitButton ref={takeFocus} icon={Eye} onCommit={onLift}>
      {text.reveal(next.name)}
    </CommitButton>
  );

  if (carriesOn) {
    return (
      <Sheet className={styles.bar} aria-label={text.carryOn(next.name)}>
        <SeatBadge seat={next.seat} />
        {lift}
      </Sheet>
    );
  }

  const { hasPlayed, lines } = sinceLastTurn(inWords(sitting, sitting.match.log(null)), next.seat);
  return (
    <div className={styles.cover}>
      <Sheet className={styles.curtain} aria-label={text.title(next.name)}>
        <h2>
          <SeatBadge seat={next.seat} />
          {text.title(next.name)}
        </h2>
        {lines.length > 0 && (
          <>
            <h3>{hasPlayed ? text.since : text.soFar}</h3>
            <LogLines className={styles.news} lines={lines} />
          </>
        )}
        <p>{text.about}</p>
        {lift}
      </Sheet>
    </div>
  );
}
