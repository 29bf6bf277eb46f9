import { clsx } from 'clsx';
import { BookOpen, Check, Clock, GraduationCap, Users } from 'lucide-react';
import { useStore } from 'zustand';
import { CATALOGUE, type GameId } from '../../games/catalogue';
import { finishedGuides } from '../../storage/finished-guides';
import { BOXES } from '../games/boxes';
import { Button } from '../kit/Button';
import { goToGuide } from '../kit/route';
import { shellText } from '../kit/words/shell';
import styles from './GameBox.module.css';

const text = shellText.shelf;

function LearnButton({ game }: { readonly game: GameId }) {
  const learnt = useStore(finishedGuides, ({ games }) => games.includes(game));
  const { title } = BOXES[game];
  return (
    <Button
      icon={learnt ? Check : GraduationCap}
      className={learnt ? undefined : styles.inviting}
      aria-label={learnt ? text.learnAgainOf(title) : text.learnOf(title)}
      onClick={() => goToGuide(game)}
    >
      {learnt ? text.learnAgain : text.learn}
    </Button>
  );
}

interface GameBoxProps {
  readonly game: GameId;
  /** It stands large at the head of the shelf, and not in the row below. */
  readonly leads: boolean;
  readonly onOpen: () => void;
  readonly onRules: () => void;
}

export function GameBox({ game, leads, onOpen, onRules }: GameBoxProps) {
  const { fewestSeats, mostSeats } = CATALOGUE[game];
  const box = BOXES[game];
  const { title, blurb } = box;
  return (
    <li className={clsx(styles.game, !leads && styles.small)}>
      <div className={styles.stand}>
        <div className={styles.box}>
          <img className={styles.side} src={box.cover} alt="" />
          <img className={styles.cover} src={box.cover} alt="" />
          <h2>{title}</h2>
          {/* For the pointer alone: keys and screen readers have "New game", which does the same. */}
          <button type="button" className={styles.lid} tabIndex={-1} aria-hidden onClick={onOpen} />
        </div>
      </div>
      <div className={styles.label}>
        <ul className={styles.facts}>
          <li>
            <Users size="1.2em" aria-hidden /> {text.players(fewestSeats, mostSeats)}
          </li>
          <li>
            <Clock size="1.2em" aria-hidden /> {text.minutes(box.minutes)}
          </li>
        </ul>
        <p>{blurb}</p>
        <div className={styles.actions}>
          <Button
            tone="primary"
            className={clsx(styles.open, !leads && styles.quiet)}
            aria-label={text.newGameOf(title)}
            onClick={onOpen}
          >
            {text.newGame}
          </Button>
          {box.guide && <LearnButton game={game} />}
          <Button icon={BookOpen} aria-label={text.rulesOf(title)} onClick={onRules}>
            {text.rules}
          </Button>
        </div>
      </div>
    </li>
  );
}
