import { Square, WandSparkles } from 'lucide-react';
import { useStore } from 'zustand';
import { needsPhysics } from '../../../lab/games/series';
import { ADJUSTABLE, CHECK_GAMES, type Sitting } from '../../../lab/games/tune-table';
import { bringIntoView } from '../../kit/bring-into-view';
import { Button } from '../../kit/Button';
import { Stepper } from '../../kit/table/Stepper';
import { Choice } from '../controls/Choice';
import { Failure, Progress } from '../controls/Status';
import sheets from '../sheets.module.css';
import { workshopText } from '../words/workshop';
import styles from './players.module.css';
import { runTuning, tuningJob } from './tuning';
import { useWishes } from './wishes';
import { playersText } from './words/players';

const text = playersText.tune;

const MOST_COLLAPSES = 12;

function Outcome() {
  const { status, report, finished } = useStore(tuningJob.store);
  if (!report) return null;
  const { goal, searched, tuned } = report;
  if (status === 'running') {
    const checked = finished - (searched ?? 0);
    return searched === null ? (
      <Progress label={text.searching(finished)} />
    ) : (
      <Progress label={text.checking(checked, CHECK_GAMES)} share={checked / CHECK_GAMES} />
    );
  }
  if (!tuned) return status === 'cancelled' && <p className={sheets.about}>{text.stopped}</p>;
  const { value } = tuned.collapses;
  const verdict = {
    reached: '',
    'out-of-reach': text.outOfReach[goal.adjust][value < goal.collapses ? 'tooFew' : 'tooMany'],
    missed: text.missed[goal.adjust],
  }[tuned.outcome];
  return (
    <p ref={bringIntoView} className={sheets.callout}>
      <strong>{text.outcomes[tuned.outcome](goal.collapses)}</strong>{' '}
      {text.checked(value, CHECK_GAMES)} {verdict}
    </p>
  );
}

export function TuneForTable({ from }: { readonly from: Sitting }) {
  const { collapses, adjust: wanted } = useWishes();
  const job = useStore(tuningJob.store);
  const running = job.status === 'running';
  // Bots and assisted seats take no handicap.
  const mayHelp = from.hands.some(({ isPerson }) => isPerson);
  const adjust = mayHelp ? wanted : 'tower';
  const step = (by: number) =>
    useWishes.setState({ collapses: Math.min(MOST_COLLAPSES, Math.max(1, collapses + by)) });

  return (
    <section className={sheets.group}>
      <h2>{text.title}</h2>
      <p className={sheets.about}>
        {text.about} {needsPhysics(from.table) && workshopText.method['physics-for-bumps']}
      </p>
      <div className={styles.goal}>
        <Stepper back={text.fewer} on={text.more} onStep={step}>
          <strong>{text.target(collapses)}</strong>
        </Stepper>
        {mayHelp && (
          <Choice
            label={text.adjust}
            choices={ADJUSTABLE}
            names={text.adjustable}
            value={adjust}
            onChange={(chosen) => useWishes.setState({ adjust: chosen })}
          />
        )}
        <Button
          icon={running ? Square : WandSparkles}
          onClick={running ? tuningJob.cancel : () => void runTuning(from, { collapses, adjust })}
        >
          {running ? workshopText.stop : text.start}
        </Button>
      </div>
      <Failure job={job} />
      {/* A reader of the screen hears how it ended, and not each game on the way. */}
      <div role="status" aria-busy={running}>
        <Outcome />
      </div>
    </section>
  );
}
