import { useEffect, useRef } from 'react';
import type { CarbonHint } from '../../../../games/carbon/bots/hint';
import type { TowerAction } from '../../../../match/tower-script';
import { deciderOf } from '../../../../rules/carbon/decider';
import type { CarbonEvent } from '../../../../rules/carbon/log';
import { takeFocus } from '../../../kit/focus';
import { HintButton } from '../../../kit/HintButton';
import { SeatBadge } from '../../../kit/SeatBadge';
import type { Advice } from '../../../kit/use-hint';
import { useChoosing } from '../choice/use-choosing';
import { useEdition } from '../edition';
import { logLine } from '../log-line';
import { hintText } from '../words/hint';
import { tableText } from '../words/table';
import { Cubes } from './Cubes';
import { endWarning, expectation } from './expectation';
import styles from './Prompt.module.css';
import { PromptButton } from './PromptButton';

const MOST_LINES = 4;

/** The last few lines of the log since the deal, as many as there is room for. */
function Latest({ log }: Pick<PromptProps, 'log'>) {
  const { seats } = useChoosing();
  const edition = useEdition();
  const lines = log.flatMap((event, key) => {
    const line = logLine(event, seats, edition);
    return line ? { ...line, key } : [];
  });
  const played = lines.slice(lines.findIndex(({ tone }) => tone === 'heading'));
  const news = played.filter(({ tone }) => tone !== 'heading' && tone !== 'detail');
  const latest = news.length > 0 ? news.slice(-MOST_LINES).toReversed() : lines.slice(0, 1);
  return (
    <p className={styles.latest}>
      {latest.map(({ key, text }) => (
        <span key={key}>{text}</span>
      ))}
    </p>
  );
}

function AdviceLine({ advice }: { readonly advice: Advice<CarbonHint> }) {
  const choosing = useChoosing();
  return advice.status === 'given'
    ? hintText.given(advice.hint, choosing)
    : hintText[advice.status];
}

/** The control that had the keyboard has gone, or it was the tower and the tower is still. */
function isAdrift(towerIsStill: boolean): boolean {
  const focused = document.activeElement;
  if (!focused || focused === document.body) return true;
  if (getComputedStyle(focused).visibility === 'hidden') return true;
  return towerIsStill && focused.matches('[data-tower-stage] [tabindex="-1"]');
}

interface PromptProps {
  readonly advice: Advice<CarbonHint> | null;
  readonly onHint: () => void;
  readonly action: TowerAction | null;
  readonly log: readonly CarbonEvent[];
}

export function Prompt({ action, log, advice, onHint }: PromptProps) {
  const { view, words, seats, deciding, choice } = useChoosing();
  const line = useRef<HTMLParagraphElement>(null);
  const warning = endWarning(view, useEdition());

  // A move takes its button away. From here, Tab leads through the supply, the plants and the hand.
  useEffect(() => {
    if (!choice && isAdrift(action === null)) takeFocus(line.current);
  });

  return (
    <div className={styles.prompt} data-part="prompt" data-deciding={deciding}>
      {deciding && (
        <HintButton
          className={styles.hint}
          label={hintText.ask}
          aria-busy={advice?.status === 'thinking'}
          onClick={onHint}
        />
      )}
      {deciding && <PromptButton />}
      {view.phase.step !== 'discarding' && <Cubes />}
      <span className={styles.who}>
        <SeatBadge seat={action?.seat ?? deciderOf(view)} />
      </span>
      <div className={styles.words}>
        <p
          ref={line}
          className={styles.expected}
          role="status"
          tabIndex={-1}
          data-advice={advice?.status}
        >
          {advice ? <AdviceLine advice={advice} /> : expectation(view, seats, action, words)}
        </p>
        <Latest log={log} />
      </div>
      {warning ? (
        <strong className={styles.warning} role="alert">
          {warning}
        </strong>
      ) : (
        <span className={styles.round}>{tableText.prompt.round(view.round)}</span>
      )}
    </div>
  );
}
