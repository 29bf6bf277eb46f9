import type { ReactorTypes } from '../../rules/reactor-99/types';
import type { ScoreProps } from '../parts/game-screen';
import { reactorText as text } from '../text/reactor-99';
import { Creature } from './crew/Creature';
import { Tokens } from './crew/Tokens';
import styles from './Score.module.css';

export function Score({ result, seats }: ScoreProps<ReactorTypes>) {
  const { scores, rounds, turns } = result;
  return (
    <>
      <ul className={styles.crew} aria-label={text.crew.label}>
        {seats
          .toSorted((a, b) => scores[b.seat]! - scores[a.seat]!)
          .map(({ seat, name }) => (
            <li key={seat}>
              <Creature seat={seat} mood={scores[seat]! > 0 ? 'happy' : 'scorched'} />
              <bdi>{name}</bdi>
              <Tokens count={scores[seat]!} />
            </li>
          ))}
      </ul>
      <p>{text.score.summary(rounds, turns)}</p>
    </>
  );
}
