import { useEventListener, useIntervalEffect } from '@react-hookz/web';
import { X } from 'lucide-react';
import { useEffect, useState } from 'react';
import { chooseSeatForTab } from '../../storage/kept-rooms';
import { BOXES } from '../games/boxes';
import { Button, ButtonRow, IconButton } from '../kit/Button';
import { CommitButton } from '../kit/CommitButton';
import { Dialog } from '../kit/Dialog';
import { goToRoom } from '../kit/route';
import { nameSeats } from '../kit/seats';
import { OWN_SERVER, roomQuery, screenQuery, shownCode } from './addresses';
import styles from './RoomBand.module.css';
import {
  askAfterRooms,
  isYourTurn,
  roomsAsKept,
  takeOffShelf,
  type ShelfRoom,
} from './shelf-rooms';
import { lobbyText } from './words/lobby';

const text = lobbyText.shelf;
const REFRESH_MS = 20_000;

function goBackTo({ kept: { code, secret }, summary }: ShelfRoom): void {
  if (secret) chooseSeatForTab(code, secret);
  goToRoom(!secret && summary?.stage === 'playing' ? screenQuery(code) : roomQuery(code));
}

function Label({ room, hasAsked }: { readonly room: ShelfRoom; readonly hasAsked: boolean }) {
  const { kept, summary } = room;
  const seats = summary?.seats ?? [];
  const names = nameSeats(seats, null).map(({ name }) => name);
  const isPerson = (seat: number) => seats[seat]!.player === 'human';
  const players = names.filter((_, seat) => isPerson(seat) && seats[seat]!.name);

  function state(): string {
    if (!summary) return hasAsked ? text.noAnswer : text.asking;
    if (summary.stage === 'lobby') return text.notBegun;
    if (summary.stage === 'over') return text.over;
    if (isYourTurn(room)) return text.yourTurn(names[summary.you!]!);
    const awaited = summary.waitingFor.filter(isPerson).map((seat) => names[seat]!);
    return awaited.length > 0 ? text.waitingFor(awaited) : text.botsTurn;
  }

  return (
    <span className={styles.label}>
      <strong>{state()}</strong>{' '}
      <span>
        {BOXES[kept.game].title} ·{' '}
        {players.length > 0 ? text.players(players) : shownCode(kept.code)}
      </span>{' '}
      {summary && <span>{text.keptUntil(summary.expiresAt)}</span>}
    </span>
  );
}

/** This browser's rooms, across the top of the shelf. */
export default function RoomBand() {
  const [{ rooms, hasAsked }, setKnown] = useState(() => ({
    rooms: roomsAsKept(),
    hasAsked: false,
  }));
  const [leaving, setLeaving] = useState<ShelfRoom | null>(null);

  const [refresh] = useState(() => () => {
    if (document.hidden) return;
    void askAfterRooms(OWN_SERVER).then((asked) => setKnown({ rooms: asked, hasAsked: true }));
  });
  useEffect(refresh, [refresh]);
  useIntervalEffect(refresh, REFRESH_MS);
  useEventListener(document, 'visibilitychange', refresh);

  function remove({ kept }: ShelfRoom) {
    takeOffShelf(kept);
    const others = rooms.filter(
      (room) => room.kept.code !== kept.code || room.kept.secret !== kept.secret,
    );
    setKnown({ rooms: others, hasAsked });
    setLeaving(null);
  }

  if (rooms.length === 0) return null;
  return (
    <section className={styles.band} aria-label={text.title}>
      <h2>{text.title}</h2>
      <ul>
        {rooms.map((room) => (
          <li key={room.kept.secret ?? room.kept.code}>
            <Button tone={isYourTurn(room) ? 'primary' : 'plain'} onClick={() => goBackTo(room)}>
              <img src={BOXES[room.kept.game].cover} alt="" />
              <Label room={room} hasAsked={hasAsked} />
            </Button>
            <IconButton
              label={text.remove(shownCode(room.kept.code))}
              icon={X}
              onClick={() => setLeaving(room)}
            />
          </li>
        ))}
      </ul>
      {leaving && (
        <Dialog title={text.remove(shownCode(leaving.kept.code))} onClose={() => setLeaving(null)}>
          <p>{text.aboutRemoving}</p>
          <ButtonRow>
            <CommitButton data-autofocus onCommit={() => remove(leaving)}>
              {text.removeIt}
            </CommitButton>
          </ButtonRow>
        </Dialog>
      )}
    </section>
  );
}
