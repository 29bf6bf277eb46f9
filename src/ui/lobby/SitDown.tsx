import { useState, type SubmitEvent } from 'react';
import { hadHelp, peopleAt } from '../../match/setup';
import type { RoomView } from '../../rooms/protocol';
import type { RoomClient } from '../../rooms/room-client';
import type { Seat } from '../../rules/core/contract';
import { keptRooms } from '../../storage/kept-rooms';
import { isBlank, isSameName, tidyName } from '../../storage/people/person';
import { Button } from '../kit/Button';
import { takeFocus } from '../kit/focus';
import { Badge } from '../kit/SeatBadge';
import { LONGEST_TYPED_NAME, usePeople } from '../people/use-people';
import styles from './fields.module.css';
import { lobbyText } from './words/lobby';

const text = lobbyText.sit;

export const freeSeats = ({ table, seats }: RoomView) =>
  peopleAt(table).filter((seat) => !seats[seat]!.taken);

/** What sets a seat apart from the others, if anything does. */
export function seatNotes({ table }: RoomView, seat: Seat): string[] {
  return [
    ...(table.first === seat ? [lobbyText.seats.starts] : []),
    ...(hadHelp(table, seat) ? [lobbyText.seats.helped] : []),
  ];
}

interface SitDownProps {
  /** It has a free seat. */
  readonly room: RoomView;
  readonly onSit: RoomClient['sit'];
}

export function SitDown({ room, onSit }: SitDownProps) {
  const { people, nameOf } = usePeople();
  const isUnused = (name: string) => !room.table.seats.some((it) => isSameName(it.name, name));
  const [typed, setTyped] = useState(
    () => keptRooms().find(({ name }) => name && isUnused(name))?.name ?? '',
  );
  const [wanted, setWanted] = useState<Seat>();
  const free = freeSeats(room);
  const chosen = free.find((seat) => seat === wanted);
  const seatsDiffer = free.length > 1 && free.some((seat) => seatNotes(room, seat).length > 0);
  const standing = people.filter(({ name }) => isUnused(name));

  function sitAs(name: string, person = people.find((each) => isSameName(each.name, name))) {
    onSit(name, chosen, person && { look: person.look, ...person.help });
  }

  function sit(event: SubmitEvent) {
    event.preventDefault();
    if (isBlank(typed)) setTyped('');
    else sitAs(tidyName(typed));
  }

  return (
    <form className={styles.stack} onSubmit={sit}>
      {seatsDiffer && (
        <label className={styles.field}>
          {text.seat}
          <select
            value={chosen ?? free[0]}
            onChange={({ target }) => setWanted(Number(target.value))}
          >
            {free.map((seat) => (
              <option key={seat} value={seat}>
                {[text.numbered(seat), ...seatNotes(room, seat)].join(' · ')}
              </option>
            ))}
          </select>
        </label>
      )}
      {standing.length > 0 && (
        <div className={styles.people}>
          {standing.map((person) => (
            <Button key={person.id} onClick={() => sitAs(person.name, person)}>
              <Badge look={person.look} />
              {text.as(nameOf(person))}
            </Button>
          ))}
        </div>
      )}
      <div className={styles.row}>
        <label className={styles.field}>
          {text.name}
          <input
            ref={takeFocus}
            required
            maxLength={LONGEST_TYPED_NAME}
            autoComplete="off"
            enterKeyHint="go"
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        </label>
        <Button type="submit" tone="primary">
          {text.sit}
        </Button>
      </div>
    </form>
  );
}
