import { useStore } from 'zustand';
import { HANDICAP_NAMES, type HandicapName } from '../../../hands/handicaps';
import { rememberedHandicaps } from '../../../store/lab-handicaps';
import { SeatBadge } from '../../parts/SeatBadge';
import type { NamedSeat } from '../../parts/seats';
import { difficultyText as text } from '../../text/difficulty';
import styles from './SetUp.module.css';

export interface Help {
  readonly handicap: HandicapName;
  /** Whose it is, if the Lab remembered it for someone. */
  readonly name: string;
}

export const NO_HELP: Help = { handicap: 'none', name: '' };

function describe({ handicap, name }: Help): string {
  return name ? text.remembered(name, text.handicaps[handicap]) : text.handicaps[handicap];
}

interface HandicapChoiceProps {
  readonly people: readonly NamedSeat[];
  /** By seat. */
  readonly help: readonly Help[];
  readonly onChange: (seat: number, help: Help) => void;
}

/** Folded away until the Lab has measured somebody, as most tables need none. */
export function HandicapChoice({ people, help, onChange }: HandicapChoiceProps) {
  const remembered = useStore(rememberedHandicaps);
  const offers = [...HANDICAP_NAMES.map((handicap) => ({ handicap, name: '' })), ...remembered];
  if (people.length === 0) return null;
  return (
    <details className={styles.handicaps} open={remembered.length > 0}>
      <summary>
        {text.handicapsTitle} <small>{text.aboutHandicaps}</small>
      </summary>
      <div className={styles.seats}>
        {people.map(({ seat, name }) => (
          <div key={seat} className={styles.seat}>
            <SeatBadge seat={seat} />
            <span className={styles.person}>{name}</span>
            <select
              aria-label={text.handicapOf(seat)}
              value={describe(help[seat]!)}
              onChange={({ target }) => onChange(seat, offers[target.selectedIndex]!)}
            >
              {offers.map(describe).map((offer) => (
                <option key={offer} value={offer}>
                  {offer}
                </option>
              ))}
            </select>
          </div>
        ))}
      </div>
    </details>
  );
}
