import { Plus, X } from 'lucide-react';
import { Fragment, useState } from 'react';
import { nearestBot, offeredBots } from '../../games/catalogue';
import type { CatalogueEntry } from '../../games/entry';
import type { Player } from '../../match/setup';
import type { SeatChoice } from '../../storage/last-table';
import { Button, IconButton } from '../kit/Button';
import { RivalNote, type RivalProfile } from '../kit/RivalNote';
import { SeatBadge } from '../kit/SeatBadge';
import type { NamedSeat } from '../kit/seats';
import { shellText } from '../kit/words/shell';
import { BotChoices } from './BotChoices';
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
  /** The same seats as they will play. */
  readonly named: readonly NamedSeat[];
  readonly profiles: readonly (RivalProfile | undefined)[];
  readonly onChange: (seats: readonly SeatChoice[]) => void;
}

export function SeatChoices({ game, seats, named, profiles, onChange }: SeatChoicesProps) {
  const [latest, setLatest] = useState(0);
  const players = seats.map(({ player }) => playerIn(game, player));
  // The bot that was last changed is described, or else the first.
  const described = [latest, ...seats.keys()].find(
    (seat) => (players[seat] ?? 'human') !== 'human',
  );
  const level = players[described ?? -1];
  const profile = profiles[described ?? -1];

  function change(seat: number, choice: Partial<SeatChoice>) {
    setLatest(seat);
    onChange(seats.with(seat, { ...seats[seat]!, ...choice }));
  }

  function add() {
    setLatest(seats.length);
    // A table of people is most likely waiting for one more.
    onChange([...seats, seats.every(({ player }) => player === 'human') ? PERSON : BOT]);
  }

  return (
    <>
      {named.map(({ seat, name }) => (
        <Fragment key={seat}>
          <div className={styles.seat}>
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
              onChange={({ target }) => change(seat, { player: target.value as Player })}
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
          {players[seat] !== 'human' && (
            <BotChoices
              game={game}
              seat={seat}
              choice={seats[seat]!}
              onChange={(choice) => change(seat, choice)}
            />
          )}
        </Fragment>
      ))}
      {level && level !== 'human' && (
        <div className={styles.described} aria-live="polite">
          {profile && <RivalNote name={named[described!]!.name} {...profile} />}
          <small>{text.bots[level]}</small>
        </div>
      )}
      {seats.length < game.mostSeats && (
        <Button icon={Plus} onClick={add}>
          {text.add}
        </Button>
      )}
    </>
  );
}
