import { Plus, X } from 'lucide-react';
import { useState } from 'react';
import { nearestBot, offeredBots } from '../../games/catalogue';
import type { CatalogueEntry } from '../../games/entry';
import type { Player } from '../../match/setup';
import type { SeatChoice } from '../../storage/last-table';
import { Button, IconButton } from '../kit/Button';
import { SeatBadge } from '../kit/SeatBadge';
import { nameSeats } from '../kit/seats';
import { shellText } from '../kit/words/shell';
import { NO_HELP } from './HelpChoice';
import styles from './SetUp.module.css';
import { setUpText as text } from './words/set-up';

const LONGEST_NAME = 16;

const PERSON: SeatChoice = { player: 'human', name: '', help: NO_HELP };
const BOT: SeatChoice = { player: 'regular', name: '', help: NO_HELP };

/** These players, as far as this game has seats for them. At first, a person and bots. */
export function seatsFor(
  { fewestSeats, mostSeats }: CatalogueEntry,
  seats: readonly SeatChoice[],
): readonly SeatChoice[] {
  const length = Math.min(Math.max(seats.length, fewestSeats), mostSeats);
  return Array.from({ length }, (_, seat) => seats[seat] ?? (seat === 0 ? PERSON : BOT));
}

/** The table is remembered as it was chosen, so a bot that this game lacks is back in the next. */
export function playerIn(game: CatalogueEntry, player: Player) {
  return player === 'human' ? player : nearestBot(game, player);
}

interface SeatChoicesProps {
  readonly game: CatalogueEntry;
  readonly seats: readonly SeatChoice[];
  readonly onChange: (seats: readonly SeatChoice[]) => void;
}

export function SeatChoices({ game, seats, onChange }: SeatChoicesProps) {
  const [latest, setLatest] = useState(0);
  const players = seats.map(({ player }) => playerIn(game, player));
  const described = [players[latest], ...players].find(
    (player) => player !== 'human' && player !== undefined,
  );

  function change(seat: number, choice: Partial<SeatChoice>) {
    onChange(seats.with(seat, { ...seats[seat]!, ...choice }));
  }

  // A table of people is most likely waiting for one more.
  const newcomer = seats.every(({ player }) => player === 'human') ? PERSON : BOT;
  return (
    <>
      {nameSeats(seats).map(({ seat, name }) => (
        <div key={seat} className={styles.seat}>
          <SeatBadge seat={seat} />
          <input
            aria-label={text.name(seat)}
            placeholder={name}
            maxLength={LONGEST_NAME}
            autoComplete="off"
            value={seats[seat]!.name}
            onChange={({ target }) => change(seat, { name: target.value })}
          />
          <select
            aria-label={text.player(seat)}
            value={players[seat]}
            onChange={({ target }) => {
              setLatest(seat);
              change(seat, { player: target.value as Player });
            }}
          >
            {(['human', ...offeredBots(game)] as const).map((option) => (
              <option key={option} value={option}>
                {shellText.players[option]}
              </option>
            ))}
          </select>
          {seats.length > game.fewestSeats && (
            <IconButton
              label={text.remove(seat)}
              icon={X}
              onClick={() => onChange(seats.toSpliced(seat, 1))}
            />
          )}
        </div>
      ))}
      {described && <small aria-live="polite">{text.bots[described]}</small>}
      {seats.length < game.mostSeats && (
        <Button icon={Plus} onClick={() => onChange([...seats, newcomer])}>
          {text.add}
        </Button>
      )}
    </>
  );
}
