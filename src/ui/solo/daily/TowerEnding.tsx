import { RotateCcw } from 'lucide-react';
import { useEffect, useId } from 'react';
import { MEASURES, medalsWon } from '../../../solo/challenges/medals';
import { dailyOfSave } from '../../../solo/daily';
import { blocksToStack, scenarioOf } from '../../../solo/scenario';
import type { LocalGame } from '../../../storage/saves/local-game';
import { ButtonRow } from '../../kit/Button';
import { CommitButton } from '../../kit/CommitButton';
import { takeFocus } from '../../kit/focus';
import { goToDaily, goToMatch, goToShelf } from '../../kit/route';
import { Sheet } from '../../kit/Sheet';
import { CUES } from '../../kit/sound/cues';
import { play } from '../../kit/sound/speaker';
import { shellText } from '../../kit/words/shell';
import styles from '../challenges/ChallengeResult.module.css';
import { MedalList } from '../challenges/MedalList';
import { useRecordedResult } from '../use-recorded-result';
import DailyOutcome from './DailyOutcome';
import { dailyText as text } from './words/daily';

/** How a daily tower ends, whether it was the day's one try or practice. */
export default function TowerEnding({ game }: { readonly game: LocalGame }) {
  const { store } = game.client;
  const ended = store.getState();
  const { setup, towerSettings } = ended;
  const scenario = scenarioOf(setup)!;
  const won = medalsWon(scenario.goal!, ended);
  const daily = game.save && dailyOfSave(game.save.id);
  const recorded = useRecordedResult(game.client, game);
  const verdict = useId();

  useEffect(() => {
    if (!store.getInitialState().result) play(won > 0 ? CUES.win : CUES.loss);
  }, [store, won]);

  return (
    <div className={styles.cover}>
      <Sheet className={styles.result} aria-labelledby={verdict}>
        <h2 id={verdict}>{text.tower.verdict(MEASURES.stacked(ended), blocksToStack(scenario))}</h2>
        <MedalList
          className={styles.medals}
          goal={scenario.goal!}
          shape={towerSettings!.shape}
          stateOf={(metal) => (metal < won ? 'won' : 'open')}
        />
        {daily ? <DailyOutcome daily={daily} game={game} /> : <p>{text.tower.practice}</p>}
        {!recorded && <p role="alert">{text.tower.notRecorded}</p>}
        <ButtonRow className={styles.buttons}>
          <CommitButton
            tone="plain"
            onCommit={daily ? goToShelf : () => goToDaily({ kind: 'tower' })}
          >
            {daily ? shellText.problems.toShelf : text.calendar.title}
          </CommitButton>
          <CommitButton
            ref={takeFocus}
            icon={RotateCcw}
            aria-describedby={verdict}
            onCommit={() => goToMatch({ from: 'rematch', setup })}
          >
            {text.again.tower}
          </CommitButton>
        </ButtonRow>
      </Sheet>
    </div>
  );
}
