import { Trophy } from 'lucide-react';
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
}

/** The standings at a glance, across the top of the shelf. */
export default function FamilyBand({ changed, onOpen }: FamilyBandProps) {
  const { people } = usePeople();
  const games = useGames(changed);
  if (!games || people.length === 0) return null;
  return (
    <button type="button" className={styles.band} onClick={onOpen}>
      <span className={styles.heading}>
        <Trophy size="1.2em" aria-hidden /> {text.standings}
      </span>
      {standingsOf(people, games)
        .slice(0, MOST_SHOWN)
        .map((standing) => (
          <StandingChip key={standing.person.id} standing={standing} />
        ))}
    </button>
  );
}
