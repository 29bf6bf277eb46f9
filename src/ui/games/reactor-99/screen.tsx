import type { ReactorTypes } from '../../../rules/reactor-99/types';
import { gameScreen, type ScoreProps } from '../../kit/game-screen';
import { Creature } from './crew/Creature';
import { Tokens } from './crew/Tokens';
import { logLine, standings, tokensByRound } from './log';
import styles from './Score.module.css';
import { Table } from './table/Table';
import { reactorText as text } from './words/table';

function Score({ log, result, seats }: ScoreProps<ReactorTypes>) {
  const { scores, rounds, turns } = result;
  return (
    <>
      <ol className={styles.crew} aria-label={text.crew.label}>
        {standings(log).map(({ seat, outIn }) => (
          <li key={seat}>
            <Creature seat={seat} mood={outIn === null ? 'happy' : 'scorched'} />
            <bdi>{seats[seat]!.name}</bdi>
            {outIn === null ? (
              <Tokens count={scores[seat]!} />
            ) : (
              <small>{text.score.outIn(outIn)}</small>
            )}
          </li>
        ))}
      </ol>
      <p>{text.score.summary(rounds, turns)}</p>
    </>
  );
}

export const screen = gameScreen<ReactorTypes>({
  Table,
  Score,
  describe: logLine,
  graphTitle: text.score.graph,
  scoresByRound: tokensByRound,
});
