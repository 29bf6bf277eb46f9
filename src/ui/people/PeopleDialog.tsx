import { Pencil, Plus } from 'lucide-react';
import { useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { Dialog } from '../kit/Dialog';
import { shellText } from '../kit/words/shell';
import { FairerOffer } from './FairerOffer';
import { ownColour } from './own-colour';
import styles from './PeopleDialog.module.css';
import { PersonDialog } from './PersonDialog';
import { Rivalries } from './Rivalries';
import { StandingCard } from './StandingCard';
import { rivalriesOf, standingsOf } from './standings';
import { useGames, usePeople } from './use-people';
import { peopleText as text } from './words/people';

/** Everyone's card, and who has beaten whom. A card opens that person. */
export default function PeopleDialog({ onClose }: { readonly onClose: () => void }) {
  const { people } = usePeople();
  const games = useGames();
  const [open, setOpen] = useState<{ readonly id?: string } | null>(null);
  const [stored, setStored] = useState(true);
  const adding = useRef<HTMLButtonElement>(null);
  const person = people.find(({ id }) => id === open?.id);

  function close(wasStored = true) {
    setStored(wasStored);
    flushSync(() => setOpen(null));
    // The card that had the focus has gone with its person.
    if (document.activeElement === document.body) adding.current?.focus();
  }

  if (!games) return null;
  return (
    <Dialog title={shellText.shelf.people} wide={people.length > 0} onClose={onClose}>
      {people.length === 0 && <p>{text.welcome}</p>}
      {!stored && <p role="alert">{text.notStored}</p>}
      <ul className={styles.cards}>
        {standingsOf(people, games).map((standing) => (
          <li key={standing.person.id} style={ownColour(standing.person)}>
            <button type="button" onClick={() => setOpen({ id: standing.person.id })}>
              <StandingCard standing={standing} />
              <Pencil className={styles.pencil} size="1em" aria-hidden />
            </button>
          </li>
        ))}
        <li className={styles.newcomer}>
          <button ref={adding} type="button" onClick={() => setOpen({})}>
            <Plus size="2em" aria-hidden /> {text.newPerson}
          </button>
        </li>
      </ul>
      <FairerOffer among={people} />
      <Rivalries rivalries={rivalriesOf(people, games)} />
      {open && (person || !open.id) && <PersonDialog person={person} onClose={close} />}
    </Dialog>
  );
}
