import { Smartphone } from 'lucide-react';
import { lazy, Suspense, use, useState, type SubmitEvent } from 'react';
import { useStore } from 'zustand';
import { CATALOGUE, type GameId } from '../../games/catalogue';
import { offersHeadStart } from '../../match/head-start';
import { shapeOf, type TableSetup } from '../../match/setup';
import type { Preset } from '../../physics/preset';
import type { OwnFile } from '../../storage/own-files';
import { setHelp } from '../../storage/people/people';
import type { Help } from '../../storage/people/person';
import { seatsFor, type SeatChoice } from '../../storage/people/seat-choice';
import { rememberSeats, seatedPeople, seating } from '../../storage/people/seating';
import { household, storedSeating } from '../../storage/people/stores';
import { setUps } from '../../storage/set-ups';
import { BOXES } from '../games/boxes';
import type { Box, FieldsProps } from '../kit/box';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { Option } from '../kit/Option';
import { SeatThemes, seatThemeStyle, themeOf } from '../kit/SeatBadge';
import { nameSeats } from '../kit/seats';
import { FairerOffer } from '../people/FairerOffer';
import { FirstChoice } from './FirstChoice';
import { HelpChoice } from './HelpChoice';
import { looksOf } from './newcomers';
import { SeatChoices } from './SeatChoices';
import styles from './SetUp.module.css';
import { seatsAt, settleTable, startGame } from './start-game';
import { asItComes, recallTower, storedTower, type TowerChosen } from './tower-chosen';
import { TowerChoice } from './TowerChoice';
import { useOwnFile } from './use-own-file';
import { setUpText as text } from './words/set-up';

const NewRoom = lazy(() => import('../lobby/NewRoom'));

const ROOM_BUTTON = 'open-room';

const profileLoads = new Map<GameId, ReturnType<NonNullable<Box['profiles']>> | undefined>();

/** The form waits for them, as it does for a game's own fields. */
function useProfiles(game: GameId) {
  if (!profileLoads.has(game)) profileLoads.set(game, BOXES[game].profiles?.());
  const loading = profileLoads.get(game);
  return loading && use(loading);
}

interface SetUpProps {
  readonly game: GameId;
  /** The preset that the Lab wants played. */
  readonly brought?: Preset;
  /** The deck that its editor wants played. */
  readonly broughtFile?: OwnFile;
  readonly onClose: () => void;
}

/** Each choice is remembered as it is made, so the form always opens as it was left. */
export function SetUp({ game, brought, broughtFile, onClose }: SetUpProps) {
  const entry = CATALOGUE[game];
  const { fileKind, tableBumps = false } = entry;
  const {
    title,
    handless,
    drawsOrder,
    choicesWait: choicesWaitText,
    Fields,
    LengthFields,
  } = BOXES[game];
  const profileOf = useProfiles(game);
  const { rivalTurn } = useStore(storedSeating);
  const known = useStore(household).people;
  const seats = seatsFor(entry, useStore(seating));
  const choices = useStore(setUps[game]);
  const choose = setUps[game].setState;
  const shape = shapeOf({ game, choices: choices.options });
  const [lastTower, setTower] = useState(() =>
    brought ? asItComes(brought) : recallTower(choices, shape),
  );
  // A game's own choice may have changed the blocks to some that this preset is not for.
  const tower = shape && !lastTower.preset[shape] ? recallTower(choices, shape) : lastTower;
  const [forRoom, setForRoom] = useState<TableSetup | null>(null);
  const file = useOwnFile(game, broughtFile);
  if (!file) return null;

  const seated = seatsAt(game, seats, rivalTurn);
  const named = nameSeats(seated);
  const profiles = seated.map(({ style }) => (style ? profileOf?.(style) : undefined));
  const themes = looksOf(seats, known).map((look, seat) => ({
    ...themeOf(look),
    portrait: profiles[seat]?.portrait,
  }));
  const people = named.filter(({ player }) => player === 'human');
  const shared = people.length > 1;
  const openHands = shared && choices.openHands;
  const choicesWait = shared && choices.choicesWait;
  const first = choices.first !== null && choices.first < seats.length ? choices.first : null;
  const ownFile = fileKind && file.chosen && { [fileKind]: file.chosen.file };

  function setSeats(changed: readonly SeatChoice[]) {
    // The seats move up when one goes, so the chosen one could become another's.
    if (changed.length < seats.length) choose({ first: null });
    rememberSeats(changed, entry.mostSeats);
  }

  function giveHelp(seat: number, help: Help) {
    const choice = seats[seat]!;
    if (choice.person) setHelp(choice.person, help);
    else setSeats(seats.with(seat, { ...choice, help }));
  }

  function chooseTower(chosen: TowerChosen) {
    setTower(chosen);
    choose(storedTower(chosen));
  }

  function start(event: SubmitEvent) {
    event.preventDefault();
    const form = [game, seats, tower, { ...ownFile }] as const;
    if (event.nativeEvent.submitter?.id === ROOM_BUTTON) setForRoom(settleTable(...form));
    else startGame(...form);
  }

  const own: FieldsProps = {
    title,
    seats: named,
    choices: choices.options,
    file,
    onChange: (options) => choose({ options }),
  };
  return (
    <Dialog title={title} wide={Boolean(shape ?? Fields)} onClose={onClose}>
      <SeatThemes value={themes}>
        <form className={styles.form} style={seatThemeStyle(themes)} onSubmit={start}>
          <fieldset className={styles.seats}>
            <legend>{text.seats}</legend>
            <SeatChoices
              game={entry}
              seats={seats}
              named={named}
              profiles={profiles}
              onChange={setSeats}
            />
            {!drawsOrder && (
              <FirstChoice
                seats={named}
                first={first}
                onChange={(seat) => choose({ first: seat })}
              />
            )}
            {shared && !handless && (
              <Option
                {...text.openHands}
                on={openHands}
                onChange={(on) => choose({ openHands: on })}
              />
            )}
            {shared && choicesWaitText && (
              <Option
                {...choicesWaitText}
                on={choicesWait}
                onChange={(on) => choose({ choicesWait: on })}
              />
            )}
            <FairerOffer among={seatedPeople()} game={game} />
          </fieldset>
          {(shape ?? Fields) && (
            <div>
              {LengthFields && <LengthFields {...own} />}
              {shape && (
                <>
                  <TowerChoice
                    shape={shape}
                    offersBumps={tableBumps}
                    brought={brought}
                    chosen={tower}
                    onChange={chooseTower}
                  />
                  <HelpChoice
                    people={people}
                    help={seats.map(({ help }) => help)}
                    offersHeadStart={offersHeadStart(game)}
                    onChange={giveHelp}
                  />
                </>
              )}
              {Fields && <Fields {...own} />}
            </div>
          )}
          <div className={styles.start}>
            <Button type="submit" tone="primary" data-autofocus>
              {text.start}
            </Button>
            <Button type="submit" id={ROOM_BUTTON} icon={Smartphone} aria-label={text.inRoom}>
              <span>{text.inRoom}</span>
            </Button>
          </div>
        </form>
      </SeatThemes>
      <Suspense>{forRoom && <NewRoom table={forRoom} onClose={() => setForRoom(null)} />}</Suspense>
    </Dialog>
  );
}
