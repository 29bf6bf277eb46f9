import { Bomb, Crown, Feather, TowerControl, type LucideIcon } from 'lucide-react';
import { Badge } from '../kit/SeatBadge';
import styles from './StandingCard.module.css';
import type { Standing, Title } from './standings';
import { usePeople } from './use-people';
import { peopleText as text } from './words/people';

const ICONS: Record<Title, LucideIcon> = {
  champion: Crown,
  tallest: TowerControl,
  steadiest: Feather,
  collapses: Bomb,
};

interface StandingProps {
  readonly standing: Standing;
}

/** A person's badge, which the champion wears with a crown. */
function Portrait({ standing: { person, titles } }: StandingProps) {
  return (
    <span className={styles.portrait}>
      {titles.includes('champion') && <Crown className={styles.crown} size="1em" aria-hidden />}
      <Badge look={person.look} />
    </span>
  );
}

/** The face of a person's card: who they are, their wins and their titles. */
export function StandingCard({ standing }: StandingProps) {
  const { person, wins, games, titles } = standing;
  return (
    <span className={styles.card}>
      <Portrait standing={standing} />
      <strong>{usePeople().nameOf(person)}</strong> <span>{text.record(wins, games)}</span>
      {titles.map((title) => {
        const Icon = ICONS[title];
        return (
          <span key={title} className={styles.title}>
            <Icon size="1.2em" aria-hidden /> {text.titles[title](standing)}
          </span>
        );
      })}
    </span>
  );
}

/** The same in little, for a row of people. */
export function StandingChip({ standing }: StandingProps) {
  const { person, wins, games } = standing;
  return (
    <span className={styles.chip}>
      <Portrait standing={standing} />
      <strong>{usePeople().nameOf(person)}</strong> <small>{text.wins(wins, games)}</small>
    </span>
  );
}
