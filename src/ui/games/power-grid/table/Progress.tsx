import { Coins } from 'lucide-react';
import { useState } from 'react';
import { isLastRound } from '../../../../rules/power-grid/round';
import { citiesPowered } from '../../../../rules/power-grid/standings';
import { tableSize } from '../../../../rules/power-grid/table-size';
import { Button } from '../../../kit/Button';
import { Dialog } from '../../../kit/Dialog';
import { useShortcuts } from '../../../kit/use-shortcuts';
import { IncomeTable } from '../boards/IncomeTable';
import { gridText } from '../words/table';
import styles from './Progress.module.css';
import { STAGES, stageOf } from './stage';
import { useGridTable } from './use-grid-table';

const text = gridText.progress;

/** The round, the step and the phase, and how near the end is. */
export function Progress() {
  const { view } = useGridTable();
  const { round, step, stepThreeDrawn, players, viewer } = view;
  const { stepTwoAt, endsAt } = tableSize(players.length);
  const stage = stageOf(view.phase);
  const [incomeOpen, setIncomeOpen] = useState(false);
  useShortcuts({ i: () => setIncomeOpen(true) });

  function milestone(): string {
    if (isLastRound(view)) return text.lastRound;
    return step === 1 && !stepThreeDrawn ? text.stepTwoAt(stepTwoAt, endsAt) : text.endsAt(endsAt);
  }

  return (
    <header className={styles.progress} data-part="progress">
      <div className={styles.when}>
        <h1>
          {text.round(round)} <span key={step}>{text.step(step)}</span>
        </h1>
        <p data-last={isLastRound(view)}>{milestone()}</p>
      </div>
      <ol className={styles.stages} aria-label={text.phases}>
        {STAGES.map((each) => (
          <li key={each} aria-current={each === stage && 'step'}>
            {text.stages[each]}
          </li>
        ))}
      </ol>
      <Button
        icon={Coins}
        aria-label={gridText.income.title}
        aria-keyshortcuts="I"
        onClick={() => setIncomeOpen(true)}
      >
        <span>{gridText.income.title}</span>
      </Button>
      {incomeOpen && (
        <Dialog title={gridText.income.title} onClose={() => setIncomeOpen(false)}>
          <p>{gridText.income.about}</p>
          <IncomeTable powered={viewer === null ? undefined : citiesPowered(players[viewer]!)} />
        </Dialog>
      )}
    </header>
  );
}
