import { Merge, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { deletePerson, mergePeople } from '../../storage/people/people';
import type { Person } from '../../storage/people/person';
import { bringIntoView } from '../kit/bring-into-view';
import { Button } from '../kit/Button';
import { CommitButton } from '../kit/CommitButton';
import styles from './PersonDialog.module.css';
import { usePeople } from './use-people';
import { peopleText } from './words/people';

const { merge: mergeText, delete: deleteText } = peopleText;

interface MergeOrDeleteProps {
  readonly person: Person;
  readonly onDone: (stored: boolean) => void;
}

/** Neither can be taken back, so each first says what it would do. */
export function MergeOrDelete({ person, onDone }: MergeOrDeleteProps) {
  const { people, nameOf } = usePeople();
  const [asking, setAsking] = useState<'merge' | 'delete' | null>(null);
  const [chosen, setChosen] = useState('');
  const others = people.filter(({ id }) => id !== person.id);
  const stays = others.find(({ id }) => id === chosen);
  const name = nameOf(person);
  const opener = (question: 'merge' | 'delete') => ({
    'aria-expanded': asking === question,
    onClick: () => setAsking(asking === question ? null : question),
  });

  return (
    <>
      <div className={styles.lesser}>
        {others.length > 0 && (
          <Button icon={Merge} {...opener('merge')}>
            {mergeText.open}
          </Button>
        )}
        <Button icon={Trash2} {...opener('delete')}>
          {deleteText.open}
        </Button>
      </div>
      {asking === 'merge' && (
        <div ref={bringIntoView} className={styles.question}>
          <label className={styles.row}>
            {mergeText.sameAs(name)}
            <select value={chosen} onChange={({ target }) => setChosen(target.value)}>
              <option value="">{mergeText.choose}</option>
              {others.map((other) => (
                <option key={other.id} value={other.id}>
                  {nameOf(other)}
                </option>
              ))}
            </select>
          </label>
          <p>{mergeText.about(name)}</p>
          <CommitButton
            tone="danger"
            refused={!stays}
            onCommit={() => stays && onDone(mergePeople(person, stays))}
          >
            {mergeText.confirm}
          </CommitButton>
        </div>
      )}
      {asking === 'delete' && (
        <div ref={bringIntoView} className={styles.question}>
          <p>{deleteText.about(name)}</p>
          <CommitButton tone="danger" onCommit={() => onDone(deletePerson(person.id))}>
            {deleteText.confirm}
          </CommitButton>
        </div>
      )}
    </>
  );
}
