import { Eye, Hand } from 'lucide-react';
import type { HandOver as Kind } from '../../match/protocol';
import { CommitButton } from '../kit/CommitButton';
import { takeFocus } from '../kit/focus';
import { SeatBadge } from '../kit/SeatBadge';
import type { NamedSeat } from '../kit/seats';
import { Sheet } from '../kit/Sheet';
import styles from './HandOver.module.css';
import { LogLines } from './LogLines';
import { sinceLastTurn } from './since-last-turn';
import { inWords, useSitting, useTold } from './sitting';
import { matchText } from './words/match';

interface HandOverProps {
  readonly next: NamedSeat;
  readonly kind: Kind;
  readonly onTake: () => void;
}

/** Asks a person to take the screen. It hides nothing: the table behind it is an onlooker's. */
export function HandOver({ next, kind, onTake }: HandOverProps) {
  const sitting = useSitting();
  const { log } = useTold();
  const text = matchText.handOver;
  const title = kind === 'cards' ? text.carryOn(next.name) : text.title(next.name);
  const take = (
    <CommitButton ref={takeFocus} icon={kind === 'bar' ? Hand : Eye} onCommit={onTake}>
      {kind === 'bar' ? text.take(next.name) : text.reveal(next.name)}
    </CommitButton>
  );

  if (kind !== 'curtain') {
    return (
      <Sheet className={styles.bar} aria-label={title}>
        <SeatBadge seat={next.seat} />
        {kind === 'bar' && <strong>{title}</strong>}
        {take}
      </Sheet>
    );
  }

  const { hasPlayed, lines } = sinceLastTurn(inWords(sitting, log), next.seat);
  return (
    <div className={styles.cover}>
      <Sheet className={styles.curtain} aria-label={title}>
        <h2>
          <SeatBadge seat={next.seat} />
          {title}
        </h2>
        {lines.length > 0 && (
          <>
            <h3>{hasPlayed ? text.since : text.soFar}</h3>
            <LogLines className={styles.news} lines={lines} />
          </>
        )}
        <p>{text.about}</p>
        {take}
      </Sheet>
    </div>
  );
}
