import { Bot, Check, Moon } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { SeatBadge } from '../kit/SeatBadge';
import { useTold } from '../match/sitting';
import styles from './RoomBar.module.css';
import { useRoom, type Person } from './use-room';
import { roomText as text } from './words/room';

const ICONS = { here: null, away: Moon, covered: Bot, ready: Check };

function statusOf({ present, covered, wantsRematch }: Person): keyof typeof ICONS {
  if (wantsRematch) return 'ready';
  if (covered) return 'covered';
  return present ? 'here' : 'away';
}

function Chip({ person }: { readonly person: Person }) {
  const status = statusOf(person);
  const Icon = ICONS[status];
  return (
    <span className={styles.person} data-status={status}>
      <SeatBadge seat={person.seat} />
      <bdi>{person.name}</bdi>
      {Icon && <Icon size="1.1em" aria-hidden />}
      <small>{text.statuses[status]}</small>
    </span>
  );
}

function PeopleDialog({ onClose }: { readonly onClose: () => void }) {
  const { client, people, you } = useRoom();
  const { result } = useTold();
  const mayCover = ({ isYou, present, covered }: Person) =>
    you && !result && !covered && (isYou || !present);

  function cover({ seat }: Person) {
    client.send({ type: 'cover', seat });
    onClose();
  }

  return (
    <Dialog title={text.people} onClose={onClose}>
      <ul className={styles.list}>
        {people.map((person) => (
          <li key={person.seat}>
            <Chip person={person} />
            {mayCover(person) && (
              <Button icon={Bot} aria-label={text.coverFor(person)} onClick={() => cover(person)}>
                {text.cover}
              </Button>
            )}
          </li>
        ))}
      </ul>
      <p>{text.aboutCover}</p>
    </Dialog>
  );
}

/** Each person and whether they are there. A press offers a bot for those who are not. */
export function People() {
  const { people } = useRoom();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        className={styles.people}
        aria-haspopup="dialog"
        title={text.people}
        data-crowded={people.length > 2}
        onClick={() => setOpen(true)}
      >
        {people.map((person) => (
          <Chip key={person.seat} person={person} />
        ))}
      </button>
      {isOpen && <PeopleDialog onClose={() => setOpen(false)} />}
    </>
  );
}
