import { Clock, Users } from 'lucide-react';
import { CATALOGUE, type GameId } from '../../../games/catalogue';
import { Button } from '../../parts/Button';
import { shellText } from '../../text/shell';
import { BOXES } from '../boxes';
import styles from './GameBox.module.css';

interface GameBoxProps {
  readonly game: GameId;
  /** Nothing on the screen is more pressing than a new game. */
  readonly leads: boolean;
  readonly onOpen: () => void;
}

export function GameBox({ game, leads, onOpen }: GameBoxProps) {
  const { title, blurb } = shellText.games[game];
  const { fewestSeats, mostSeats } = CATALOGUE[game];
  const { cover, minutes } = BOXES[game];
  const text = shellText.shelf;
  return (
    <li className={styles.game}>
      <div className={styles.box}>
        <img src={cover} alt="" />
      </div>
      <div className={styles.about}>
        <h2>{title}</h2>
        <p className={styles.facts}>
          <Users size="1.2em" aria-hidden /> <span>{text.players(fewestSeats, mostSeats)}</span>
          <Clock size="1.2em" aria-hidden /> <span>{text.minutes(minutes)}</span>
        </p>
        <p>{blurb}</p>
        <Button
          tone={leads ? 'primary' : 'plain'}
          className={styles.open}
          aria-label={text.newGameOf(title)}
          onClick={onOpen}
        >
          {text.newGame}
        </Button>
      </div>
    </li>
  );
}
