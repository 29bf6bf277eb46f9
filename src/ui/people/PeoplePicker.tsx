import { Check, Users } from 'lucide-react';
import { useState } from 'react';
import { createPortal } from 'react-dom';
import type { Person } from '../../storage/people/person';
import { Button } from '../kit/Button';
import { Badge } from '../kit/SeatBadge';
import { shellText } from '../kit/words/shell';
import { ownColour } from './own-colour';
import PeopleDialog from './PeopleDialog';
import styles from './PeoplePicker.module.css';
import { usePeople } from './use-people';
import { peopleText as text } from './words/people';

interface PeoplePickerProps {
  /** The ids of those who are playing. */
  readonly chosen: readonly (string | undefined)[];
  /** There is no seat for another. */
  readonly full: boolean;
  readonly onToggle: (person: Person) => void;
}

/** Everyone whom this device knows. A tap seats them, or lets them get up. */
export function PeoplePicker({ chosen, full, onToggle }: PeoplePickerProps) {
  const { people, nameOf } = usePeople();
  const [editing, setEditing] = useState(false);
  return (
    <fieldset className={styles.picker} aria-label={text.whoIsPlaying}>
      {people.map((person) => {
        const seated = chosen.includes(person.id);
        return (
          <Button
            key={person.id}
            className={styles.person}
            style={ownColour(person)}
            aria-pressed={seated}
            aria-disabled={full && !seated}
            onClick={() => (seated || !full) && onToggle(person)}
          >
            <Badge look={person.look} />
            <span>{nameOf(person)}</span>
            <Check size="1em" aria-hidden />
          </Button>
        );
      })}
      <Button className={styles.edit} icon={Users} onClick={() => setEditing(true)}>
        {people.length > 0 ? shellText.shelf.people : text.addYours}
      </Button>
      {/* The picker may stand in a form, and the dialog has one of its own. */}
      {editing && createPortal(<PeopleDialog onClose={() => setEditing(false)} />, document.body)}
    </fieldset>
  );
}
