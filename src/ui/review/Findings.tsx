import { Suspense, useId } from 'react';
import type { Seat } from '../../rules/core/contract';
import { mainCause, type Account } from '../../solo/review/account';
import type { Mistake } from '../../solo/review/decisions';
import { Button } from '../kit/Button';
import { useOverflows } from '../kit/use-overflows';
import { Causes } from './ChanceGraph';
import styles from './Findings.module.css';
import { useLookingBack } from './looking-back';
import { mistakeMark } from './marks';
import type { Reviewing } from './use-review';
import { reviewText as text } from './words/review';

/** In place of the findings, until there are some. */
export function Waiting({ reviewing }: { reviewing: Exclude<Reviewing, { status: 'done' }> }) {
  const id = useId();
  return reviewing.status === 'working' ? (
    <div className={styles.waiting}>
      <label htmlFor={id}>{text.working}</label>
      <progress id={id} value={reviewing.share} />
      <small>{text.meanwhile}</small>
    </div>
  ) : (
    <div className={styles.waiting} role="alert">
      <p>{text.failed}</p>
      <small>{reviewing.cause}</small>
      <Button onClick={reviewing.retry}>{text.retry}</Button>
    </div>
  );
}

interface FindingsProps {
  readonly account: Account;
  readonly mistakes: readonly Mistake[];
  readonly seat: Seat;
  /** The rank of the mistake on show, or `null` for the summary. */
  readonly open: number | null;
  readonly onOpen: (rank: number | null) => void;
  /** `null` where there is no doubt whose review it is. */
  readonly onSeat: ((seat: Seat) => void) | null;
}

function Summary({ account, mistakes, seat }: FindingsProps) {
  const { replay, seats, goTo } = useLookingBack();
  const who = seats[seat]!;
  const { turningPoint } = account;
  const { turn, gamble } = turningPoint;
  const cause = mainCause(turningPoint);
  // A shared victory is a win, even if the chance began above that share.
  const hasWon = account.after > 0;
  const why = cause === 'tower' && gamble ? text.gamble(gamble) : text.mostly[cause];
  return (
    <>
      <h2>{text.verdict(who, hasWon, mainCause(account, hasWon ? 1 : -1))}</h2>
      <p className={styles.causes}>
        <span>{text.journey(account)}</span>
        <Causes change={account} />
      </p>
      <button type="button" className={styles.link} onClick={() => goTo(replay.stepAt(turn.from))}>
        <strong>{text.turningPoint}</strong> {text.turn(turningPoint, seats[turn.seat]!)}
        {why}
      </button>
      <p>{text.mistakes(who, mistakes.length)}</p>
    </>
  );
}

/** What decided the game for one seat, and its costliest decisions. */
export function Findings(props: FindingsProps) {
  const { mistakes, seat, open, onOpen, onSeat } = props;
  const { replay, screen, seats, visit } = useLookingBack();
  const [body, scrolls] = useOverflows<HTMLDivElement>();
  const mistake = open === null ? undefined : mistakes[open];

  return (
    <div className={styles.findings}>
      <div className={styles.tabs}>
        {onSeat && (
          <select
            aria-label={text.whose}
            value={seat}
            onChange={({ target }) => {
              onOpen(null);
              onSeat(Number(target.value));
            }}
          >
            {seats.map((each) => (
              <option key={each.seat} value={each.seat}>
                {each.name}
              </option>
            ))}
          </select>
        )}
        <button type="button" aria-pressed={!mistake} onClick={() => onOpen(null)}>
          {text.summary}
        </button>
        {mistakes.map((each, rank) => (
          <button
            key={each.index}
            type="button"
            aria-label={text.mistake(rank, each)}
            aria-pressed={each === mistake}
            onClick={() => visit(mistakeMark(replay, each, rank))}
          >
            <b className={styles.rank}>{rank + 1}</b>
            {text.points(-each.loss)}
          </button>
        ))}
      </div>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- keys must scroll it */}
      <div ref={body} className={styles.body} tabIndex={scrolls ? 0 : undefined} aria-live="polite">
        <div>
          {mistake && screen.Lesson ? (
            <Suspense>
              <h2>{text.cost(mistake)}</h2>
              <screen.Lesson
                lesson={mistake.lesson}
                view={replay.viewAt(mistake.index, seat)}
                seats={seats}
              />
            </Suspense>
          ) : (
            <Summary {...props} />
          )}
        </div>
      </div>
    </div>
  );
}
