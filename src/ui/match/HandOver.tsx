import { useEventListener } from '@react-hookz/web';
import { Eye, Hand } from 'lucide-react';
import { flushSync } from 'react-dom';
import type { HandOver as Kind } from '../../match/protocol';
import type { GameTypes } from '../../rules/core/contract';
import { CommitButton } from '../kit/CommitButton';
import { takeFocus } from '../kit/focus';
import { SeatBadge } from '../kit/SeatBadge';
import type { NamedSeat } from '../kit/seats';
import { Sheet } from '../kit/Sheet';
import { catchUp, type NewsLine } from './catch-up';
import styles from './HandOver.module.css';
import { asOnlooker, useSitting, useTold } from './sitting';
import { handOverText as text } from './words/hand-over';

/** What has happened since this person last held the screen. Anyone may be reading. */
function News({ next }: { readonly next: NamedSeat }) {
  const sitting = useSitting();
  const { screen, seats } = sitting;
  const { log, eventsSeen = 0 } = useTold();
  const linesOf = (events: readonly GameTypes['event'][]): NewsLine[] =>
    asOnlooker(sitting, events).flatMap((event) => {
      const line = screen.describe(event, seats);
      return line ? { ...line, marked: Boolean(screen.markOf?.(event)) } : [];
    });
  const news = catchUp(linesOf(log), next.seat, linesOf(log.slice(0, eventsSeen)).length);
  if (news.length === 0) return null;
  return (
    <p className={styles.news} data-part="catch-up">
      {news.map((line) => line.text).join(' ')}
    </p>
  );
}

interface HandOverProps {
  readonly next: NamedSeat;
  readonly onTake: () => void;
}

/** Asks a person to take the screen. It hides nothing: the table behind it is an onlooker's. */
export function HandOver({ next, kind, onTake }: HandOverProps & { readonly kind: Kind }) {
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
        {kind === 'bar' && (
          <div className={styles.words}>
            <strong>{title}</strong>
            <News next={next} />
          </div>
        )}
        {take}
      </Sheet>
    );
  }

  return (
    <div className={styles.cover}>
      <Sheet className={styles.curtain} aria-label={title}>
        <h2>
          <SeatBadge seat={next.seat} />
          {title}
        </h2>
        <News next={next} />
        <p>{text.about}</p>
        {take}
      </Sheet>
    </div>
  );
}

/** With open hands, says who is next. It costs no tap: their first touch goes through to the table. */
export function HandOverNote({ next, onTake }: HandOverProps) {
  const hasBlock = useTold().towerAction?.hand === null;
  // At once, so that a block which waited is live by the time that the touch reaches it.
  const take = () => flushSync(onTake);
  const first = { capture: true };
  useEventListener(window, 'pointerdown', take, first);
  useEventListener(window, 'keydown', take, first);
  // A screen reader sends no other event.
  useEventListener(window, 'click', take, first);
  // A mouse aims without a press.
  useEventListener(hasBlock ? window : null, 'pointermove', take, first);

  return (
    <Sheet className={styles.note} aria-label={text.overTo(next.name)}>
      <SeatBadge seat={next.seat} />
      <div className={styles.words}>
        <strong>{text.overTo(next.name)}</strong>
        <News next={next} />
      </div>
    </Sheet>
  );
}
