import { useState, type SubmitEvent } from 'react';
import { CATALOGUE, type GameId } from '../../../games/catalogue';
import { HANDICAPS } from '../../../hands/handicaps';
import { choicesWaitFor, seatFor } from '../../../match/seat';
import type { SeatSetup } from '../../../match/setup';
import type { Preset } from '../../../physics/preset';
import { PRESETS } from '../../../physics/presets';
import { lastTable, type Help, type SeatChoice } from '../../../store/last-table';
import type { SavedDeck } from '../../../store/saved-decks';
import { DeckChoice } from '../../decks/DeckChoice';
import { Button } from '../../parts/Button';
import { Dialog } from '../../parts/Dialog';
import { nameSeats } from '../../parts/seats';
import { setUpText as text } from '../../text/set-up';
import { shellText } from '../../text/shell';
import { BOXES } from '../boxes';
import { goToMatch } from '../route';
import { HelpChoice } from './HelpChoice';
import { Option } from './Option';
import { SeatChoices, usualSeats } from './SeatChoices';
import styles from './SetUp.module.css';
import { asItComes, presetOf, TowerChoice } from './TowerChoice';

function seatOf({ player, name, help }: SeatChoice): SeatSetup {
  const seat = seatFor(player, name.trim());
  return player === 'human'
    ? { ...seat, hand: help.hand, handicap: HANDICAPS[help.handicap] }
    : seat;
}

interface SetUpProps {
  readonly game: GameId;
  /** The preset that the Lab wants played. */
  readonly brought?: Preset;
  readonly onClose: () => void;
}

export function SetUp({ game, brought, onClose }: SetUpProps) {
  const { shape } = CATALOGUE[game];
  const [seats, setSeats] = useState(() => usualSeats(CATALOGUE[game]));
  const [handsOpen, setHandsOpen] = useState(false);
  const [waitChosen, setWaitChosen] = useState<boolean | null>(null);
  const [tower, setTower] = useState(asItComes(brought ?? PRESETS.standard));
  const [own, setOwn] = useState<SavedDeck | null>(null);

  const people = nameSeats(seats).filter(({ player }) => player === 'human');
  const shared = people.length > 1;
  const openHands = shared && handsOpen;
  const choicesWait = shared && (waitChosen ?? choicesWaitFor(seats.map(({ player }) => player)));

  function giveHelp(seat: number, help: Help) {
    const { player, name } = seats[seat]!;
    setSeats(seats.with(seat, { player, help, name: name || help.name }));
  }

  function start(event: SubmitEvent) {
    event.preventDefault();
    lastTable.setState({ seats: [...seats] });
    const table = {
      game,
      seats: seats.map(seatOf),
      preset: presetOf(tower),
      openHands,
      choicesWait,
      ...(own?.deck && { deck: own.deck }),
    };
    goToMatch({ from: 'table', table });
  }

  return (
    <Dialog title={shellText.games[game].title} wide={shape !== null} onClose={onClose}>
      <form className={styles.form} onSubmit={start}>
        <fieldset className={styles.seats}>
          <legend>{text.seats}</legend>
          <SeatChoices game={CATALOGUE[game]} seats={seats} onChange={setSeats} />
          {shared && <Option {...text.openHands} on={openHands} onChange={setHandsOpen} />}
          {shared && shape && (
            <Option {...text.choicesWait} on={choicesWait} onChange={setWaitChosen} />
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
            <HelpChoice people={people} help={seats.map(({ help }) => help)} onChange={giveHelp} />
            <DeckChoice game={game} chosen={own} onChoose={setOwn} />
          </div>
        )}
        <div className={styles.start}>
          <Button type="submit" tone="primary" data-autofocus>
            {text.start}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
