import { Plus, X } from 'lucide-react';
import { Fragment, useState } from 'react';
import { nearestBot, offeredBots } from '../../games/catalogue';
import type { CatalogueEntry } from '../../games/entry';
import type { Player } from '../../match/setup';
import { NO_HELP } from '../../storage/people/person';
import {
  BOT,
  isNewcomer,
  nextSeat,
  toggled,
  UNNAMED,
  type SeatChoice,
} from '../../storage/people/seat-choice';
import { Button, IconButton } from '../kit/Button';
import { RivalNote, type RivalProfile } from '../kit/RivalNote';
import { SeatBadge } from '../kit/SeatBadge';
import type { NamedSeat } from '../kit/seats';
import { shellText } from '../kit/words/shell';
import { PeoplePicker } from '../people/PeoplePicker';
import { LONGEST_TYPED_NAME } from '../people/use-people';
import { BotChoices } from './BotChoices';
import styles from './SetUp.module.css';
import { setUpText as text } from './words/set-up';

const GUEST = 'guest';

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

  /** Typing over a person's name seats somebody else, and renames nobody. */
  function type(seat: number, name: string) {
    change(seat, { name, ...(seats[seat]!.person && { person: undefined, help: NO_HELP }) });
  }

  function choosePlayer(seat: number, chosen: Player | typeof GUEST) {
    const guest = chosen === GUEST;
    const { person, guest: wasGuest } = seats[seat]!;
    // A bot's seat is stored, so a guest's name must not stay on it.
    const leaves = person ?? (wasGuest && chosen !== 'human');
    const vacated = leaves && { ...UNNAMED, person: undefined };
    change(seat, { ...vacated, player: guest ? 'human' : chosen, guest });
  }

  function add() {
    setLatest(seats.length);
    // A table of people is most likely waiting for one more.
    onChange([...seats, seats.every(({ player }) => player === 'human') ? UNNAMED : BOT]);
  }

  return (
    <>
      <PeoplePicker
        chosen={seats.map(({ person }) => person)}
        full={nextSeat(seats, game) < 0}
        onToggle={(person) => onChange(toggled(seats, person, game))}
      />
      {named.map(({ seat, name }) => (
        <Fragment key={seat}>
          <div className={styles.seat}>
            <SeatBadge seat={seat} />
            <input
              aria-label={text.name(seat)}
              placeholder={name}
              maxLength={LONGEST_TYPED_NAME}
              autoComplete="off"
              value={seats[seat]!.name}
              onChange={({ target }) => type(seat, target.value)}
            />
            <select
              aria-label={text.player(seat)}
              value={seats[seat]!.guest ? GUEST : players[seat]}
              onChange={({ target }) => choosePlayer(seat, target.value as Player)}
            >
              <option value="human">{shellText.players.human}</option>
              <option value={GUEST}>{text.guest}</option>
              {offeredBots(game).map((option) => (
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
      {seats.some((_, seat) => isNewcomer(seats, seat)) && <small>{text.aboutNames}</small>}
    </>
  );
}
