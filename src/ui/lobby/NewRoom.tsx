import { useState, type SubmitEvent } from 'react';
import { SPEEDS, type Speed } from '../../match/pace';
import { peopleAt, type TableSetup } from '../../match/setup';
import { openRoom } from '../../rooms/requests';
import { settings } from '../../storage/settings';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { Option } from '../kit/Option';
import { nameSeats } from '../kit/seats';
import { settingsText } from '../settings/words/settings';
import { OWN_SERVER } from './addresses';
import styles from './fields.module.css';
import { seatsToOffer, tableForRoom } from './new-table';
import { TroubleNote } from './TroubleNote';
import { useRoomRequest } from './use-room-request';
import { lobbyText } from './words/lobby';

const text = lobbyText.open;

interface NewRoomProps {
  /** As the set-up form has it. */
  readonly table: TableSetup;
  readonly onClose: () => void;
}

/** What a room needs beyond a game's set-up. */
export default function NewRoom({ table, onClose }: NewRoomProps) {
  const [offered, setOffered] = useState(() => seatsToOffer(table));
  const [hints, setHints] = useState(false);
  const [speed, setSpeed] = useState(settings.getState().speed);
  const { ask, isAsking, trouble } = useRoomRequest();
  const forRoom = tableForRoom(table, offered);
  const people = peopleAt(forRoom).length;
  const bots = nameSeats(table.seats).filter(({ player }) => player !== 'human');

  function open(event: SubmitEvent) {
    event.preventDefault();
    if (people > 0) ask(() => openRoom(OWN_SERVER, forRoom, { speed, hints }));
  }

  return (
    <Dialog title={text.title} onClose={onClose}>
      <form className={styles.stack} onSubmit={open}>
        <p>{text.about}</p>
        <output className={styles.count}>{text.seats(people, table.seats.length - people)}</output>
        {bots.map(({ seat, name }) => (
          <Option
            key={seat}
            {...text.offer(name)}
            on={offered.includes(seat)}
            onChange={(on) =>
              setOffered(on ? [...offered, seat] : offered.filter((each) => each !== seat))
            }
          />
        ))}
        <Option {...text.hints} on={hints} onChange={setHints} />
        <label className={styles.field}>
          {settingsText.speed}
          <select value={speed} onChange={({ target }) => setSpeed(target.value as Speed)}>
            {SPEEDS.map((each) => (
              <option key={each} value={each}>
                {settingsText.speeds[each]}
              </option>
            ))}
          </select>
        </label>
        {trouble && <TroubleNote trouble={trouble} />}
        <Button
          type="submit"
          tone="primary"
          className={styles.main}
          aria-disabled={isAsking || people === 0}
          data-autofocus
        >
          {text.open}
        </Button>
      </form>
    </Dialog>
  );
}
