import { Fragment } from 'react';
import type { PlayHint } from '../../../../games/power-play/bots/hint';
import { stepsTaken } from '../../../../games/power-play/round-end-steps';
import { decider } from '../../../../rules/power-play/board';
import { ROUND_END } from '../../../../rules/power-play/state';
import { latestNews, News, Prompt, PromptLine } from '../../../kit/table/Prompt';
import { useOverflows } from '../../../kit/use-overflows';
import { CardFace } from '../cards/CardFace';
import { logLine } from '../log';
import { isWindow } from '../table/plan';
import { usePlayTable } from '../table/use-play-table';
import { playCardText } from '../words/cards';
import { playHintText } from '../words/hint';
import { playText } from '../words/table';
import { Actions } from './Actions';
import { briefingOf, type Briefing } from './briefing';
import { expectation } from './expectation';
import styles from './Panel.module.css';

function adviceOf({ reason }: PlayHint): string {
  return playHintText(reason.why, 'location' in reason ? playCardText.name(reason.location) : '');
}

/** A line breaks between them, where it can. */
function Sentences({ of }: { readonly of: readonly string[] }) {
  return of.map((sentence, index) => (
    <Fragment key={index}>
      <span className={styles.sentence}>{sentence}</span>{' '}
    </Fragment>
  ));
}

function Details({ main, more }: Briefing) {
  const [box, scrolls] = useOverflows<HTMLDivElement>();
  return (
    <div
      ref={box}
      className={styles.details}
      data-part="briefing"
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- keys must scroll it
      tabIndex={scrolls ? 0 : undefined}
    >
      {main.length > 0 && (
        <p className={styles.main} data-part="forecast">
          <Sentences of={main} />
        </p>
      )}
      {more.length > 0 && (
        <p>
          <Sentences of={more} />
        </p>
      )}
    </div>
  );
}

const text = playText.roundEnd;

/** The five steps of the end of a round, with the one on show marked. */
function Steps() {
  const taken = stepsTaken(usePlayTable().log).length;
  return (
    <ol className={styles.steps} aria-label={text.label} data-part="steps">
      {ROUND_END.map((step, index) => (
        <li
          key={step}
          aria-current={index === taken - 1 ? 'step' : undefined}
          data-done={index < taken}
        >
          <b>{index + 1}</b>
          <span>{text.steps[step].name}</span>
        </li>
      ))}
    </ol>
  );
}

/** One line that says what is expected, over what it would come to and the buttons for it. */
export function Panel() {
  const table = usePlayTable();
  const { view, log, seats, turn, turnKey, hint, read } = table;
  const briefing = briefingOf(table);
  const card = briefing?.card;
  const expected = expectation(table);
  const isRoundEnd = view.phase.step === 'round-end';
  const isNobodys = (!turn && isWindow(view)) || (isRoundEnd && view.stack.length === 0);

  return (
    <Prompt className={styles.panel}>
      {card && (
        <button type="button" className={styles.subject} onClick={() => read({ of: 'card', card })}>
          <CardFace kind={card.kind} />
        </button>
      )}
      <div className={styles.words}>
        {isRoundEnd && <Steps />}
        <PromptLine
          seat={isNobodys ? undefined : decider(view)}
          expected={expected}
          advice={hint && `${expected} ${adviceOf(hint)}`}
        />
        <div className={styles.briefing} aria-live={turn?.plan.move ? 'polite' : 'off'}>
          {briefing ? (
            <Details key={[briefing.main, briefing.more].join()} {...briefing} />
          ) : (
            <News lines={latestNews(log, (event) => logLine(event, seats))} />
          )}
        </div>
        {turn && <Actions key={turnKey} turn={turn} />}
      </div>
    </Prompt>
  );
}
