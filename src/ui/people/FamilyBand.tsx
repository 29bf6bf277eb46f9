import { RotateCcw, Trophy } from 'lucide-react';
import type { GameId } from '../../games/catalogue';
import { BOXES } from '../games/boxes';
import { Button } from '../kit/Button';
import styles from './FamilyBand.module.css';
import { StandingChip } from './StandingCard';
import { standingsOf } from './standings';
import { useGames, usePeople } from './use-people';
import { peopleText as text } from './words/people';

/** As many as the largest table seats. The rest are one tap away. */
const MOST_SHOWN = 6;

interface FamilyBandProps {
  /** The results are read again when this changes. */
  readonly changed: unknown;
  readonly onOpen: () => void;
  readonly onSetUp: (game: GameId) => void;
}

/** The standings at a glance and the last game played together, across the top of the shelf. */
export default function FamilyBand({ changed, onOpen, onSetUp }: FamilyBandProps) {
  const { people } = usePeople();
  const games = useGames(changed);
  if (!games || people.length === 0) return null;
  const last = games.findLast(({ inCompany }) => inCompany)?.game;
  return (
    <div className={styles.band}>
      <button type="button" className={styles.standings} onClick={onOpen}>
        <span className={styles.heading}>
          <Trophy size="1.2em" aria-hidden /> {text.standings}
        </span>
        {standingsOf(people, games)
          .slice(0, MOST_SHOWN)
          .map((standing) => (
            <StandingChip key={standing.person.id} standing={standing} />
          ))}
      </button>
      {last && (
        <Button icon={RotateCcw} onClick={() => onSetUp(last)}>
          {text.again(BOXES[last].title)}
        </Button>
      )}
    </div>
  );
}
