import { clsx } from 'clsx';
import { FlaskConical, Square } from 'lucide-react';
import {
  useDeferredValue,
  useEffect,
  useId,
  useLayoutEffect,
  useRef,
  type SubmitEvent,
} from 'react';
import { useStore } from 'zustand';
import { Button } from '../../kit/Button';
import { Sheet } from '../../kit/Sheet';
import { Failure, Progress, Steps } from '../controls/Status';
import { useDecks } from '../decks';
import page from '../page.module.css';
import { queryOf, type PartProps } from '../parts';
import sheets from '../sheets.module.css';
import { workshopText } from '../words/workshop';
import { WorkshopHeader } from '../WorkshopHeader';
import styles from './GameLab.module.css';
import { Results } from './Results';
import { comparisonJob, runComparison } from './run';
import { followLink, seriesOf, useSetUps } from './set-ups';
import { SetUpForm } from './SetUpForm';
import { gameLabText as text } from './words/game-lab';

export default function GameLab({ query }: PartProps) {
  const setUps = useSetUps();
  const decks = useDecks(setUps.game);
  const job = useStore(comparisonJob.store);
  // Games may come in faster than the charts can be drawn.
  const run = useDeferredValue(job.report);
  const form = useId();
  const results = useRef<HTMLElement>(null);

  useLayoutEffect(() => followLink(query), [query]);
  // The link has done its work, and a reload must not undo what is changed from here on.
  useEffect(() => history.replaceState(null, '', queryOf('games')), []);

  const running = job.status === 'running';
  const planned = 2 * (job.report?.sides[0].games.length ?? 0);
  const isStale =
    job.report !== null &&
    decks !== null &&
    JSON.stringify(job.report.series) !== JSON.stringify(seriesOf(setUps, decks));

  function start(event: SubmitEvent) {
    event.preventDefault();
    if (!decks) return;
    void runComparison(setUps, decks);
    // On an upright screen, the results are below the form.
    results.current!.scrollIntoView({ block: 'nearest' });
  }

  return (
    <main className={clsx(page.page, styles.page)}>
      <WorkshopHeader part="games" />
      <Sheet className={page.sheet} aria-label={text.setUp.label}>
        <form id={form} className={sheets.body} onSubmit={start}>
          <SetUpForm decks={decks} />
        </form>
      </Sheet>
      <Sheet ref={results} className={clsx(page.sheet, styles.results)} aria-label={text.results}>
        <div className={styles.run}>
          <Button
            type="submit"
            form={form}
            tone={running ? 'plain' : 'primary'}
            icon={running ? Square : FlaskConical}
            onClick={(event) => {
              if (!running) return;
              event.preventDefault();
              comparisonJob.cancel();
            }}
          >
            {running ? workshopText.stop : text.start}
          </Button>
          {running && (
            <Progress label={text.progress(job.finished, planned)} share={job.finished / planned} />
          )}
          <p role="status" className={isStale ? sheets.callout : undefined}>
            {isStale ? text.stale : text.standing[job.status](job.finished, planned)}
          </p>
        </div>
        {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- keys must scroll it */}
        <div className={sheets.body} tabIndex={run ? 0 : undefined}>
          <Failure job={job} />
          {run ? <Results run={run} /> : <Steps steps={text.steps} />}
        </div>
      </Sheet>
    </main>
  );
}
