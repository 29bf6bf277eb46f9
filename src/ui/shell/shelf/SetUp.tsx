import { Plus, X } from 'lucide-react';
import { useState, type SubmitEvent } from 'react';
import { CATALOGUE, type GameId } from '../../../games/catalogue';
import { HANDICAPS } from '../../../hands/handicaps';
import { seatFor } from '../../../match/seat';
import type { Player } from '../../../match/setup';
import type { Preset } from '../../../physics/preset';
import { PRESETS } from '../../../physics/presets';
import type { SavedDeck } from '../../../store/saved-decks';
import { DeckChoice } from '../../decks/DeckChoice';
import { Button, IconButton } from '../../parts/Button';
import { Dialog } from '../../parts/Dialog';
import { SeatBadge } from '../../parts/SeatBadge';
import { nameSeats } from '../../parts/seats';
import { shellText } from '../../text/shell';
import { BOXES } from '../boxes';
import { goToMatch } from '../route';
import { HandicapChoice, NO_HELP, type Help } from './HandicapChoice';
import styles from './SetUp.module.css';
import { asItComes, presetOf, TowerChoice } from './TowerChoice';

const LONGEST_NAME = 16;

interface SeatChoice {
  readonly player: Player;
  readonly name: string;
  /** It counts only while a person has the seat. */
  readonly help: Help;
}

const PERSON: SeatChoice = { player: 'human', name: '', help: NO_HELP };
const BOT: SeatChoice = { player: 'regular', name: '', help: NO_HELP };

interface SetUpProps {
  readonly game: GameId;
  /** The preset that the Lab wants played. */
  readonly brought?: Preset;
  readonly onClose: () => void;
}

export function SetUp({ game, brought, onClose }: SetUpProps) {
  const { fewestSeats, mostSeats, bots, shape } = CATALOGUE[game];
  const [seats, setSeats] = useState(() =>
    Array.from({ length: fewestSeats }, (_, seat) => (seat === 0 ? PERSON : BOT)),
  );
  const [tower, setTower] = useState(asItComes(brought ?? PRESETS.standard));
  const [own, setOwn] = useState<SavedDeck | null>(null);
  const text = shellText.setUp;

  function change(seat: number, choice: Partial<SeatChoice>) {
    setSeats(seats.with(seat, { ...seats[seat]!, ...choice }));
  }

  function start(event: SubmitEvent) {
    event.preventDefault();
    const seated = seats.map(({ player, name, help }) => ({
      ...seatFor(player, name.trim()),
      ...(player === 'human' && { handicap: HANDICAPS[help.handicap] }),
    }));
    const table = {
      game,
      seats: seated,
      preset: presetOf(tower),
      ...(own?.deck && { deck: own.deck }),
    };
    goToMatch({ from: 'table', table });
  }

  return (
    <Dialog title={shellText.games[game].title} onClose={onClose}>
      <form className={styles.form} onSubmit={start}>
        <fieldset className={styles.seats}>
          <legend>{text.seats}</legend>
          {nameSeats(seats).map(({ seat, player, name }) => (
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
                value={player}
                onChange={({ target }) => change(seat, { player: target.value as Player })}
              >
                {(['human', ...bots] as const).map((option) => (
                  <option key={option} value={option}>
                    {shellText.players[option]}
                  </option>
                ))}
              </select>
              {seats.length > fewestSeats && (
                <IconButton
                  label={text.remove(seat)}
                  icon={X}
                  onClick={() => setSeats(seats.toSpliced(seat, 1))}
                />
              )}
            </div>
          ))}
          {seats.length < mostSeats && (
            <Button icon={Plus} onClick={() => setSeats([...seats, BOT])}>
              {text.add}
            </Button>
          )}
        </fieldset>
        {shape && (
          <div>
            <TowerChoice
              shape={shape}
              offersBumps={BOXES[game].tableBumps}
              brought={brought}
              chosen={tower}
              onChange={setTower}
            />
            <HandicapChoice
              people={nameSeats(seats).filter(({ player }) => player === 'human')}
              help={seats.map(({ help }) => help)}
              onChange={(seat, help) =>
                change(seat, { help, name: seats[seat]!.name || help.name })
              }
            />
            <DeckChoice game={game} chosen={own} onChoose={setOwn} />
          </div>
        )}
        <Button type="submit" tone="primary" className={styles.start} data-autofocus>
          {text.start}
        </Button>
      </form>
    </Dialog>
  );
}
