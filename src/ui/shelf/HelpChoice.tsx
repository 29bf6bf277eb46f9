import { useState } from 'react';
import type { Help } from '../../storage/people/person';
import { SeatBadge } from '../kit/SeatBadge';
import type { NamedSeat } from '../kit/seats';
import { HeadStartField, StackingField } from '../people/HelpFields';
import { helpText as text } from '../people/words/help';
import styles from './SetUp.module.css';

interface HelpChoiceProps {
  readonly people: readonly NamedSeat[];
  /** By seat. */
  readonly help: readonly Help[];
  readonly offersHeadStart?: boolean;
  readonly onChange: (seat: number, help: Help) => void;
}

/** Folded away until somebody at the table has help, as most tables need none. */
export function HelpChoice({ people, help, offersHeadStart = false, onChange }: HelpChoiceProps) {
  const inUse = people.some(({ seat }) => {
    const { hand, handicap, headStart } = help[seat]!;
    return hand !== null || handicap !== 'none' || (offersHeadStart && headStart > 0);
  });
  // It does not fold up under the finger that takes the last help away.
  const [wasInUse, setWasInUse] = useState(inUse);
  if (inUse && !wasInUse) setWasInUse(true);

  if (people.length === 0) return null;
  return (
    <details className={styles.handicaps} open={wasInUse}>
      <summary>
        {text.title} <small>{offersHeadStart ? text.aboutBoth : text.about}</small>
      </summary>
      <div className={styles.seats}>
        {people.map(({ seat, name }) => {
          const field = { help: help[seat]!, onChange: (chosen: Help) => onChange(seat, chosen) };
          return (
            <div key={seat} className={styles.helped}>
              <SeatBadge seat={seat} />
              <span className={styles.person}>{name}</span>
              <div className={styles.helps}>
                <StackingField label={text.of(seat)} {...field} />
                {offersHeadStart && <HeadStartField label={text.headStartOf(seat)} {...field} />}
              </div>
            </div>
          );
        })}
      </div>
    </details>
  );
}
