import { Badge } from '../kit/SeatBadge';
import { ownColour } from './own-colour';
import styles from './PeopleDialog.module.css';
import type { Rivalry } from './standings';
import { usePeople } from './use-people';
import { peopleText } from './words/people';

const text = peopleText.rivalries;

/** A tug of war for each pair who have met. */
export function Rivalries({ rivalries }: { readonly rivalries: readonly Rivalry[] }) {
  const { nameOf } = usePeople();
  if (rivalries.length === 0) return null;
  return (
    <section className={styles.section}>
      <h3>
        {text.title} <small>{text.about}</small>
      </h3>
      <ul className={styles.rivalries}>
        {rivalries.map(([one, other]) => (
          <li key={`${one.person.id} ${other.person.id}`}>
            <span className="visually-hidden">
              {text.score(nameOf(one.person), one.ahead, nameOf(other.person), other.ahead)}
            </span>
            <div className={styles.rivalry} aria-hidden>
              <Badge look={one.person.look} />
              <span>{nameOf(one.person)}</span>
              <b>
                {one.ahead} – {other.ahead}
              </b>
              <span>{nameOf(other.person)}</span>
              <Badge look={other.person.look} />
              <div className={styles.rope}>
                {[one, other].map(({ person, ahead }) => (
                  <i key={person.id} style={{ ...ownColour(person), flexGrow: ahead }} />
                ))}
              </div>
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
