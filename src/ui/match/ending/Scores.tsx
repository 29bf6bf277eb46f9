import type { GameTypes } from '../../../rules/core/contract';
import type { ScoreProps } from '../../kit/game-screen';
import { Sheet } from '../../kit/Sheet';
import { useSitting } from '../sitting';
import styles from './Ending.module.css';
import { ScoreGraph } from './ScoreGraph';

/** The game's own table of scores, and their graph. */
export function Scores(finished: ScoreProps<GameTypes>) {
  const { screen } = useSitting();
  const { graphTitle } = screen;
  return (
    <Sheet className={styles.scores}>
      <div>
        <screen.Score {...finished} />
      </div>
      <ScoreGraph
        title={typeof graphTitle === 'string' ? graphTitle : graphTitle(finished.view)}
        rounds={screen.scoresByRound(finished.log)}
        seats={finished.seats}
      />
    </Sheet>
  );
}
