import { clsx } from 'clsx';
import { Lightbulb } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import type { Seat } from '../../../rules/core/contract';
import { Button } from '../Button';
import type { LogLine } from '../game-screen';
import { SeatBadge, seatColour } from '../SeatBadge';
import { kitText } from '../words/table';
import styles from './Prompt.module.css';
import { useTableState } from './use-table';

/** The box that says what is expected. It lights up while that is a move from this screen. */
export function Prompt({ className, ...rest }: ComponentProps<'section'>) {
  return (
    <section
      className={clsx(styles.prompt, className)}
      aria-label={kitText.prompt}
      data-part="prompt"
      data-deciding={useTableState().deciding}
      {...rest}
    />
  );
}

/** Such as a second tap on a move that was on its way. The table already shows what came first. */
const TOO_LATE = ['stale', 'not-your-block'];

interface PromptTextProps {
  /** What the game is waiting for. */
  readonly expected: string;
  /** The table's `hint` in words. */
  readonly advice?: string | null;
}

/** One line, in which a refusal or a hint takes the place of what is expected. */
export function PromptText({ expected, advice }: PromptTextProps) {
  const { state, seats, deciding, hintStatus, ...table } = useTableState();
  const isRefused = state.refusal && !TOO_LATE.includes(state.refusal.reason);
  const refusal = table.refusal ?? (isRefused ? kitText.refused : null);
  const hint = hintStatus === 'given' ? advice : hintStatus && kitText.hint[hintStatus];
  // A replay sits with whoever moved next, but asks nothing of them.
  const past = state.isReplay && !state.result ? kitText.movesNext(seats[state.viewer!]!) : null;
  // The log already announces the others’ moves.
  const announces = deciding || refusal || state.towerAction;

  return (
    <p
      className={clsx(styles.text, refusal && styles.refusal)}
      role="status"
      aria-live={announces ? 'polite' : 'off'}
      tabIndex={-1}
      data-advice={refusal ? undefined : (hintStatus ?? undefined)}
    >
      {refusal ?? hint ?? past ?? expected}
    </p>
  );
}

interface PromptLineProps extends PromptTextProps {
  /** Whom the game is waiting for. */
  readonly seat: Seat | undefined;
  readonly children?: ReactNode;
}

export function PromptLine({ seat, children, ...text }: PromptLineProps) {
  return (
    <div className={styles.line}>
      {seat !== undefined && <SeatBadge seat={seat} />}
      <PromptText {...text} />
      {children}
    </div>
  );
}

/** For a refusal that stands beside the button that it holds back. */
export function Refusal({ children }: { readonly children: string }) {
  return <p className={styles.refusal}>{children}</p>;
}

/** Where room is short, a game may hide the word and keep the bulb. */
export function HintButton({ className }: { readonly className?: string | undefined }) {
  const { askForHint, hintStatus } = useTableState();
  if (!askForHint) return null;
  return (
    <Button
      className={clsx(styles.hint, className)}
      icon={Lightbulb}
      aria-label={kitText.hint.ask}
      aria-keyshortcuts="H"
      aria-busy={hintStatus === 'thinking'}
      data-part="hint"
      onClick={askForHint}
    >
      <span>{kitText.hint.ask}</span>
    </Button>
  );
}

/** More than any prompt has room for. */
const NEWS_LINES = 8;

/** The log's last lines but for headings and details, the latest first. */
export function latestNews<Event>(
  log: readonly Event[],
  describe: (event: Event) => LogLine | null,
): LogLine[] {
  const news = [];
  for (let at = log.length - 1; at >= 0 && news.length < NEWS_LINES; at--) {
    const line = describe(log[at]!);
    if (line?.tone === 'plain' || line?.tone === 'alarm') news.push(line);
  }
  return news;
}

/** As many of the `latestNews` as its parent has the height for. */
export function News({ lines }: { readonly lines: readonly LogLine[] }) {
  return (
    <ol className={styles.news} data-part="news">
      {lines.map(({ seat, text }, age) => (
        <li key={age}>
          <span style={{ background: seat === null ? undefined : seatColour(seat) }} />
          {text}
        </li>
      ))}
    </ol>
  );
}
