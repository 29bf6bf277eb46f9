import { Suspense, useState, type SubmitEvent } from 'react';
import { CATALOGUE, type CatalogueEntry, type GameId } from '../../../games/catalogue';
import { HANDICAPS } from '../../../hands/handicaps';
import { choicesWaitFor, seatFor } from '../../../match/seat';
import type { NamedDeck, SeatSetup } from '../../../match/setup';
import type { Preset } from '../../../physics/preset';
import { PRESETS } from '../../../physics/presets';
import { lastTable, type Help, type SeatChoice } from '../../../store/last-table';
import type { OwnFile } from '../../../store/own-files';
import { DeckChoice } from '../../decks/DeckChoice';
import { Button } from '../../parts/Button';
import { Dialog } from '../../parts/Dialog';
import type { OwnOptions } from '../../parts/own-fields';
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
  const entry: CatalogueEntry = CATALOGUE[game];
  const { shape, responses } = entry;
  const { handless, Fields } = BOXES[game];
  const [seats, setSeats] = useState(() => usualSeats(entry));
  const [handsOpen, setHandsOpen] = useState(false);
  const [waitChosen, setWaitChosen] = useState<boolean | null>(null);
  const [tower, setTower] = useState(asItComes(brought ?? PRESETS.standard));
  const [deck, setDeck] = useState<OwnFile<NamedDeck> | null>(null);
  const [ownOptions, setOwnOptions] = useState<OwnOptions>({});

  const named = nameSeats(seats);
  const people = named.filter(({ player }) => player === 'human');
  const shared = people.length > 1;
  const openHands = shared && handsOpen;
  const choicesWait =
    shared &&
    (waitChosen ??
      choicesWaitFor(
        entry,
        seats.map(({ player }) => player),
      ));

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
      ...(deck?.content && { deck: deck.content }),
      ...ownOptions,
    };
    goToMatch({ from: 'table', table });
  }

  return (
    <Dialog title={shellText.games[game].title} wide={Boolean(shape ?? Fields)} onClose={onClose}>
      <form className={styles.form} onSubmit={start}>
        <fieldset className={styles.seats}>
          <legend>{text.seats}</legend>
          <SeatChoices game={entry} seats={seats} onChange={setSeats} />
          {shared && !handless && (
            <Option {...text.openHands} on={openHands} onChange={setHandsOpen} />
          )}
          {shared && shape && (
            <Option {...text.choicesWait} on={choicesWait} onChange={setWaitChosen} />
          )}
          {shared && responses && (
            <Option {...text.standingOrders} on={choicesWait} onChange={setWaitChosen} />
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
            <DeckChoice game={game} chosen={deck} onChoose={setDeck} />
          </div>
        )}
        {Fields && (
          <Suspense>
            <Fields seats={named} options={ownOptions} onChange={setOwnOptions} />
          </Suspense>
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
