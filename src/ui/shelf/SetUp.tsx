import { useState, type SubmitEvent } from 'react';
import { useStore } from 'zustand';
import { CATALOGUE, type CatalogueEntry, type GameId } from '../../games/catalogue';
import { HANDICAPS } from '../../hands/handicaps';
import { seatFor } from '../../match/seat';
import type { SeatSetup } from '../../match/setup';
import type { Preset } from '../../physics/preset';
import { lastTable, rememberSeats, type Help, type SeatChoice } from '../../storage/last-table';
import { setUps } from '../../storage/set-ups';
import { BOXES } from '../games/boxes';
import { DeckChoice } from '../games/carbon/set-up/DeckChoice';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { Option } from '../kit/Option';
import type { OwnOptions } from '../kit/own-fields';
import { goToMatch } from '../kit/route';
import { nameSeats } from '../kit/seats';
import { shellText } from '../kit/words/shell';
import { FirstChoice } from './FirstChoice';
import { HelpChoice } from './HelpChoice';
import { playerIn, SeatChoices, seatsFor } from './SeatChoices';
import styles from './SetUp.module.css';
import { asItComes, presetOf, recallTower, storedTower, type TowerChosen } from './tower-chosen';
import { TowerChoice } from './TowerChoice';
import { useOwnFiles } from './use-own-files';
import { setUpText as text } from './words/set-up';

function seatOf(game: CatalogueEntry, { player, name, help }: SeatChoice): SeatSetup {
  const seat = seatFor(playerIn(game, player), name.trim());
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

/** Each choice is remembered as it is made, so the form always opens as it was left. */
export function SetUp({ game, brought, onClose }: SetUpProps) {
  const entry: CatalogueEntry = CATALOGUE[game];
  const { shape, responses } = entry;
  const { handless, drawsOrder, Fields } = BOXES[game];
  const seats = seatsFor(entry, useStore(lastTable).seats);
  const choices = useStore(setUps[game]);
  const choose = setUps[game].setState;
  const [tower, setTower] = useState(() =>
    brought ? asItComes(brought) : recallTower(choices, shape),
  );
  const [files, chooseFile] = useOwnFiles(game);
  if (!files) return null;

  const named = nameSeats(seats);
  const people = named.filter(({ player }) => player === 'human');
  const shared = people.length > 1;
  const openHands = shared && choices.openHands;
  const choicesWait = shared && choices.choicesWait;
  const first = choices.first !== null && choices.first < seats.length ? choices.first : null;
  const deck = files.deck?.content;
  const ownOptions = { ...choices.options, ...(files.map?.content && { map: files.map.content }) };

  function setSeats(changed: readonly SeatChoice[]) {
    // The seats move up when one goes, so the chosen one could become another's.
    if (changed.length < seats.length) choose({ first: null });
    rememberSeats(changed, entry.mostSeats);
  }

  function giveHelp(seat: number, help: Help) {
    const { player, name } = seats[seat]!;
    setSeats(seats.with(seat, { player, help, name: name || help.name }));
  }

  function chooseTower(chosen: TowerChosen) {
    setTower(chosen);
    choose(storedTower(chosen));
  }

  /** The map is remembered by its id. */
  const chooseOptions = ({ map: _map, ...options }: OwnOptions) => choose({ options });

  function start(event: SubmitEvent) {
    event.preventDefault();
    setSeats(seats);
    choose({ ...storedTower(tower), first: null });
    const table = {
      game,
      seats: seats.map((seat) => seatOf(entry, seat)),
      preset: presetOf(tower),
      openHands,
      choicesWait,
      ...(first !== null && { first }),
      ...(deck && { deck }),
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
          {!drawsOrder && (
            <FirstChoice seats={named} first={first} onChange={(seat) => choose({ first: seat })} />
          )}
          {shared && !handless && (
            <Option
              {...text.openHands}
              on={openHands}
              onChange={(on) => choose({ openHands: on })}
            />
          )}
          {shared && (shape || responses) && (
            <Option
              {...(shape ? text.choicesWait : text.standingOrders)}
              on={choicesWait}
              onChange={(on) => choose({ choicesWait: on })}
            />
          )}
        </fieldset>
        {shape && (
          <div>
            <TowerChoice
              shape={shape}
              offersBumps={BOXES[game].tableBumps}
              brought={brought}
              chosen={tower}
              onChange={chooseTower}
            />
            <HelpChoice people={people} help={seats.map(({ help }) => help)} onChange={giveHelp} />
            <DeckChoice
              game={game}
              chosen={files.deck}
              onChoose={(chosen) => chooseFile({ deck: chosen })}
            />
          </div>
        )}
        {Fields && (
          <Fields
            seats={named}
            options={ownOptions}
            ownMap={{ chosen: files.map, onChoose: (map) => chooseFile({ map }) }}
            onChange={chooseOptions}
          />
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
