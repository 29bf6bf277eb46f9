import type { GameTypes } from '../../../rules/core/contract';
import type { ScoreProps } from '../../kit/game-screen';
import { Sheet } from '../../kit/Sheet';
import { useSitting } from '../sitting';
import styles from './Ending.module.css';
import { ScoreGraph } from './ScoreGraph';

/** The game's own table of scores, and their graph. */
export function Scores(finished: ScoreProps<GameTypes>) {
  const { screen } = useSitting();
  return (
    <Sheet className={styles.scores}>
      <div>
        <screen.Score {...finished} />
      </div>
      <ScoreGraph
        title={screen.graphTitle}
        rounds={screen.scoresByRound(finished.log)}
        seats={finished.seats}
      />
    </Sheet>
  );
}
