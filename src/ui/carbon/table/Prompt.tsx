import { Lightbulb } from 'lucide-react';
import { useEffect, useRef } from 'react';
import type { TowerAction } from '../../../match/match-state';
import { deciderOf } from '../../../rules/carbon/decider';
import type { CarbonEvent } from '../../../rules/carbon/log';
import { ACTIONS_PER_TURN } from '../../../rules/carbon/terms';
import { Button } from '../../parts/Button';
import { CommitButton } from '../../parts/CommitButton';
import { takeFocus } from '../../parts/focus';
import { SeatBadge, seatColour } from '../../parts/SeatBadge';
import { logLine } from '../../text/carbon-log';
import { hintText } from '../../text/hint';
import { tableText } from '../../text/table';
import { CubeIcon } from '../cards/icons';
import { useChoosing } from '../choice/use-choosing';
import { useEdition } from '../edition';
import type { Advice } from '../hint/use-hint';
import { endWarning, expectation } from './expectation';
import styles from './Prompt.module.css';

const MOST_LINES = 4;

function Cubes() {
  const { actions, seat } = useChoosing().view.turn;
  const text = tableText.cubes;
  return (
    <span
      className={styles.cubes}
      data-part="cubes"
      role="img"
      aria-label={text.label(ACTIONS_PER_TURN - actions.length)}
    >
      {Array.from({ length: ACTIONS_PER_TURN }, (_, cube) => {
        const spent = actions[cube];
        return spent ? (
          <span key={cube} className={styles.spent}>
            {text.spaces[spent]}
          </span>
        ) : (
          <span key={cube} style={{ color: seatColour(seat) }}>
            <CubeIcon />
          </span>
        );
      })}
    </span>
  );
}

/** The last few lines of the log since the deal, as many as there is room for. */
function Latest({ log }: Pick<PromptProps, 'log'>) {
  const { words, seats } = useChoosing();
  const lines = log.flatMap((event, key) => {
    const line = logLine(event, seats, words);
    return line ? { ...line, key } : [];
  });
  const played = lines.slice(lines.findIndex(({ tone }) => tone === 'heading'));
  const latest = played.filter(({ tone }) => tone !== 'heading').slice(-MOST_LINES);
  return (
    <p className={styles.latest}>
      {(latest.length > 0 ? latest.toReversed() : lines.slice(0, 1)).map(({ key, text }) => (
        <span key={key}>{text}</span>
      ))}
    </p>
  );
}

function AdviceLine({ advice }: { readonly advice: Advice }) {
  const choosing = useChoosing();
  return advice.status === 'given'
    ? hintText.given(advice.hint, choosing)
    : hintText[advice.status];
}

interface PromptProps {
  readonly advice: Advice | null;
  readonly onHint: () => void;
  readonly action: TowerAction | null;
  readonly log: readonly CarbonEvent[];
}

export function Prompt({ action, log, advice, onHint }: PromptProps) {
  const { view, words, seats, deciding, choice, play } = useChoosing();
  const line = useRef<HTMLParagraphElement>(null);
  const warning = endWarning(view, useEdition());

  // A move takes its button away. From here, Tab leads through the supply, the plants and the hand.
  useEffect(() => {
    const adrift = !(document.activeElement instanceof HTMLButtonElement);
    if (deciding && !choice && adrift) takeFocus(line.current);
  }, [deciding, choice, log.length]);

  return (
    <div className={styles.prompt} data-part="prompt" data-deciding={deciding}>
      {deciding && (
        <Button
          className={styles.hint}
          data-part="hint"
          icon={Lightbulb}
          aria-busy={advice?.status === 'thinking'}
          onClick={onHint}
        >
          {hintText.ask}
        </Button>
      )}
      <Cubes />
      <SeatBadge seat={deciderOf(view)} />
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
      {deciding && view.phase.step === 'reward' && (
        <CommitButton
          tone="plain"
          onCommit={() => play([{ type: 'decline', seat: view.turn.seat }])}
        >
          {tableText.prompt.decline}
        </CommitButton>
      )}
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
