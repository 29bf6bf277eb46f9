import { Download } from 'lucide-react';
import { useState } from 'react';
import { useStore } from 'zustand';
import { makeResultsCsv } from '../../../../files/results-csv';
import type { JobState } from '../../../../lab/jobs/job';
import { settingsFor } from '../../../../physics/preset';
import { Button } from '../../../kit/Button';
import { download } from '../../../kit/download';
import { titleOf } from '../../../kit/preset-names';
import { tellApart } from '../../../kit/tell-apart';
import { Failure, Progress } from '../../controls/Status';
import sheets from '../../sheets.module.css';
import { presetInForce, useLab, useLabState, type LabState } from '../lab';
import { labText } from '../words/lab';
import styles from './charts.module.css';
import { FiguresDialog } from './FiguresDialog';
import { Histogram, SurvivalCurve } from './HeightCharts';
import { seriesOf, type Series } from './series';
import { SummaryTable } from './SummaryTable';
import { TrialForm } from './TrialForm';
import { isStale, runTrials, type TrialPlan } from './trials';

const text = labText.trials;

function planOf(chosen: LabState): TrialPlan {
  const { shape, rival, hand, seed, towers } = chosen;
  const entrants = [presetInForce(chosen), rival].flatMap((preset) => {
    const settings = preset && settingsFor(preset, shape);
    return settings ? [{ name: titleOf(preset), settings }] : [];
  });
  const names = tellApart(entrants.map(({ name }) => name));
  return {
    entrants: entrants.map((entrant, place) => ({ ...entrant, name: names[place]! })),
    hand,
    seed,
    towers,
  };
}

function standingOf({ status, finished }: JobState<unknown>, total: number, series: Series[]) {
  if (status === 'idle') return text.about;
  if (status === 'done' && series[0]) return text.verdict(series[0].summary);
  return text.stopped(finished, total);
}

export function TrialsPanel() {
  const { trials } = useLab();
  const plan = planOf(useLabState());
  const job = useStore(trials.store);
  const { report } = job;
  const [showFigures, setShowFigures] = useState(false);

  const series = seriesOf(report?.results ?? []);
  const running = job.status === 'running';
  const stale = report !== null && isStale(report.plan, plan);
  const total = report ? report.plan.towers * report.plan.entrants.length : 0;

  return (
    <>
      <TrialForm
        running={running}
        onRun={() => void runTrials(trials, plan)}
        onCancel={trials.cancel}
      />
      <Failure job={job} />
      <div className={styles.standing}>
        {running && !stale ? (
          <Progress label={text.progress(job.finished, total)} share={job.finished / total} />
        ) : (
          <p className={stale ? sheets.callout : undefined} role="status">
            {stale ? text.stale : standingOf(job, total, series)}
          </p>
        )}
        {report && series.length > 0 && (
          <>
            <Button aria-label={text.figures.label} onClick={() => setShowFigures(true)}>
              {text.figures.button}
            </Button>
            <Button
              icon={Download}
              aria-label={text.csv.label}
              onClick={() =>
                download(text.csv.file(series[0]!.name), 'csv', makeResultsCsv(report.results))
              }
            >
              {text.csv.button}
            </Button>
          </>
        )}
      </div>
      <div className={styles.results} data-stale={stale || undefined}>
        {series.length > 0 && <SummaryTable series={series} />}
        <Histogram series={series} />
        <SurvivalCurve series={series} />
      </div>
      {showFigures && <FiguresDialog series={series} onClose={() => setShowFigures(false)} />}
    </>
  );
}
