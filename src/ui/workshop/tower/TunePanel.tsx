import { Check, WandSparkles, X } from 'lucide-react';
import { useState } from 'react';
import { useStore } from 'zustand';
import { changesBetween } from '../../../lab/dial';
import { runTuning } from '../../../lab/jobs/tuning';
import { RULEBOOK_BAND } from '../../../lab/statistics';
import { BLOCKS_IN_BOX } from '../../../physics/units';
import { Button } from '../../kit/Button';
import { Slider } from '../controls/Slider';
import { Failure, Progress, Steps } from '../controls/Status';
import styles from '../sheets.module.css';
import { Changes } from './Changes';
import { adoptTuning } from './editing';
import { HandField } from './HandField';
import { experimentOn, isSameExperiment, presetInForce, useLab, useLabState } from './lab';
import { labText } from './words/lab';

const text = labText.tune;

const TARGETS = { least: 3, most: BLOCKS_IN_BOX, step: 1 };
const USUAL_TARGET = Math.floor((RULEBOOK_BAND.low + RULEBOOK_BAND.high) / 2);

export function TunePanel({ onTuned }: { readonly onTuned: () => void }) {
  const { store, tuning: job } = useLab();
  const chosen = useLabState();
  const experiment = experimentOn(chosen);
  const state = useStore(job.store);
  const { report } = state;
  const [target, setTarget] = useState(report?.target ?? USUAL_TARGET);
  const running = state.status === 'running';
  const tuning = report?.tuning;

  const shape = report?.experiment.settings.shape ?? chosen.shape;
  const changes =
    report && tuning?.reached ? changesBetween(report.experiment.settings, tuning.settings) : {};

  function adopt() {
    adoptTuning(store, shape, changes);
    job.reset();
    onTuned();
  }

  return (
    <>
      <p>{text.about}</p>
      <Slider wording={text.target} range={TARGETS} value={target} onChange={setTarget} />
      <div className={styles.row}>
        <HandField />
        <Button
          tone={running || tuning?.reached ? 'plain' : 'primary'}
          icon={running ? X : WandSparkles}
          onClick={running ? job.cancel : () => void runTuning(job, experiment, target)}
        >
          {running ? labText.cancel : text.start}
        </Button>
      </div>
      {state.status === 'idle' && <Steps steps={text.steps} />}
      <Failure job={state} />
      {running && <Progress label={labText.built(state.finished)} />}
      <div role="status">
        {report && tuning && (
          <p className={styles.callout}>
            {tuning.reached
              ? text.reached(tuning.median)
              : text.outOfReach(report.target, tuning.nearest)}
          </p>
        )}
        {state.status === 'cancelled' && <p className={styles.about}>{text.cancelled}</p>}
      </div>
      {report && tuning?.reached && (
        <>
          <Changes from={presetInForce({ ...chosen, shape })[shape]!} changes={changes} />
          {!isSameExperiment(report.experiment, experiment) && (
            <p className={styles.callout}>{text.stale}</p>
          )}
          <Button tone="primary" icon={Check} onClick={adopt}>
            {text.adopt}
          </Button>
        </>
      )}
      <ol className={styles.about} aria-label={text.tries}>
        {report?.probes.map(({ towers, median }, tried) => (
          <li key={tried}>{text.probe(tried + 1, towers, median)}</li>
        ))}
      </ol>
    </>
  );
}
