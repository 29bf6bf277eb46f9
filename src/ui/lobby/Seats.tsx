import { Bot, X } from 'lucide-react';
import type { RoomView } from '../../rooms/protocol';
import type { Seat } from '../../rules/core/contract';
import { IconButton } from '../kit/Button';
import { SeatBadge, SeatThemes, seatThemeStyle, themeOf } from '../kit/SeatBadge';
import { nameSeats } from '../kit/seats';
import { shellText } from '../kit/words/shell';
import styles from './Lobby.module.css';
import { seatNotes } from './SitDown';
import { lobbyText } from './words/lobby';

const text = lobbyText.seats;

interface SeatsProps {
  readonly room: RoomView;
  readonly onFree: (seat: Seat) => void;
}

/** Who is there. A player may give up their own seat, or free that of someone who has gone. */
export function Seats({ room, onFree }: SeatsProps) {
  const { table, seats, you } = room;
  const themes = table.seats.map(({ look }) => themeOf(look) ?? {});
  return (
    <SeatThemes value={themes}>
      <ol
        className={styles.seats}
        style={seatThemeStyle(themes)}
        aria-label={text.title}
        aria-live="polite"
      >
        {nameSeats(table.seats, null).map(({ seat, player, name }) => {
          const { taken, present } = seats[seat]!;
          const state = seat === you ? 'you' : present ? 'here' : taken ? 'away' : 'free';
          const notes =
            player === 'human'
              ? [text[state], ...seatNotes(room, seat)]
              : [shellText.players[player]];
          const isFree = player === 'human' && !taken;
          const mayFree = state === 'you' || (state === 'away' && you !== null);
          return (
            <li key={seat} data-free={isFree}>
              <SeatBadge seat={seat} />
              <p>
                <strong>{isFree ? text.freeSeat : name}</strong> <small>{notes.join(' · ')}</small>
              </p>
              {player !== 'human' && <Bot className={styles.bot} aria-hidden />}
              {mayFree && (
                <IconButton
                  label={state === 'you' ? text.standUp : text.freeOf(name)}
                  icon={X}
                  onClick={() => onFree(seat)}
                />
              )}
            </li>
          );
        })}
      </ol>
    </SeatThemes>
  );
}
