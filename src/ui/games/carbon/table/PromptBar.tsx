import { useMemo } from 'react';
import { deciderOf } from '../../../../rules/carbon/decider';
import type { CarbonEvent } from '../../../../rules/carbon/log';
import { SeatBadge } from '../../../kit/SeatBadge';
import { HintButton, latestNews, Prompt, PromptText } from '../../../kit/table/Prompt';
import { useEdition } from '../edition';
import { logLine } from '../log-line';
import { hintText } from '../words/hint';
import { tableText } from '../words/table';
import { Cubes } from './Cubes';
import { endWarning, expectation } from './expectation';
import styles from './PromptBar.module.css';
import { PromptButton } from './PromptButton';
import { useCarbonTable } from './use-carbon-table';

const MOST_LINES = 4;

/** The last few lines of the log since the deal, as many as there is room for. */
function Latest() {
  const { log, seats } = useCarbonTable();
  const edition = useEdition();
  const lines = useMemo(() => {
    const describe = (event: CarbonEvent) => logLine(event, seats, edition);
    const news = latestNews(
      log.slice(log.findIndex(({ type }) => type === 'turn-started')),
      describe,
    );
    return news.length > 0 ? news.slice(0, MOST_LINES) : [describe(log[0]!)];
  }, [log, seats, edition]);

  return (
    <p className={styles.latest}>
      {lines.map((line, age) => (
        <span key={age}>{line?.text}</span>
      ))}
    </p>
  );
}

export function PromptBar() {
  const table = useCarbonTable();
  const { view, words, seats, deciding, hint } = table;
  const { towerAction: action, forced, setup } = table.state;
  const warning = endWarning(view, useEdition());

  return (
    <Prompt className={styles.prompt}>
      <HintButton className={styles.hint} />
      {deciding && <PromptButton />}
      {view.phase.step !== 'discarding' && <Cubes />}
      <span className={styles.who}>
        <SeatBadge seat={action?.seat ?? deciderOf(view)} />
      </span>
      <div className={styles.words}>
        <PromptText
          expected={expectation(forced ? { ...view, viewer: null } : view, seats, action, words)}
          advice={hint && hintText.given(hint, table)}
        />
        <Latest />
      </div>
      <div className={styles.progress}>
        {setup.choices?.quick === true && <small>{tableText.prompt.quick}</small>}
        {warning ? (
          <strong className={styles.warning} role="alert">
            {warning}
          </strong>
        ) : (
          <span>{tableText.prompt.round(view.round, view.terms.rounds)}</span>
        )}
      </div>
    </Prompt>
  );
}
