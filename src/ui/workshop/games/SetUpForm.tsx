import { Copy } from 'lucide-react';
import { makePresetCode } from '../../../files/preset-link';
import { CATALOGUE, offeredBots, type GameId } from '../../../games/catalogue';
import { HAND_LEVELS, type HandLevel } from '../../../hands/hand';
import { HANDICAP_NAMES } from '../../../hands/handicaps';
import { TOWER_KINDS } from '../../../lab/games/series';
import { LONGEST_HEAD_START } from '../../../match/head-start';
import { seatFor } from '../../../match/seat';
import { GAME_COUNTS } from '../../../storage/lab-work';
import { Button } from '../../kit/Button';
import { isolated } from '../../kit/isolated';
import { Option } from '../../kit/Option';
import { difficultyText } from '../../kit/words/difficulty';
import { PickField } from '../controls/Field';
import { GameChoice } from '../controls/GameChoice';
import { More } from '../controls/More';
import { PresetField } from '../controls/PresetField';
import { SeedField } from '../controls/SeedField';
import { deckWith, type OfferedDeck } from '../decks';
import { useOwnPresets } from '../own-presets';
import sheets from '../sheets.module.css';
import { workshopText } from '../words/workshop';
import { SideMark } from './Charts';
import styles from './GameLab.module.css';
import {
  changeSetUps,
  changeSide,
  presetOf,
  methodOf,
  USUAL_SEAT,
  useSetUps,
  type TriedSeat,
} from './set-ups';
import { gameLabText } from './words/game-lab';

const text = gameLabText.setUp;

const SIDES = [0, 1] as const;

const range = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, step) => from + step);

interface SeatFieldsProps {
  readonly game: GameId;
  readonly place: number;
  readonly seat: TriedSeat;
  readonly onChange: (seat: TriedSeat) => void;
}

function SeatFields({ game, place, seat, onChange }: SeatFieldsProps) {
  const { person } = seat;
  return (
    <fieldset className={styles.seat}>
      <legend>{text.seat(place)}</legend>
      <PickField
        label={text.bot}
        choices={offeredBots(CATALOGUE[game])}
        nameOf={(level) => text.bots[level]}
        value={seat.player}
        onChange={(player) =>
          onChange({ ...seat, player, style: undefined, hand: seatFor(player).hand! })
        }
      />
      <PickField<HandLevel | 'own'>
        label={text.hand}
        choices={[...HAND_LEVELS, ...(person ? (['own'] as const) : [])]}
        nameOf={(hand) => (hand === 'own' ? isolated(person!.name) : workshopText.hands[hand])}
        value={person ? 'own' : seat.hand}
        onChange={(hand) => hand !== 'own' && onChange({ ...seat, hand, person: undefined })}
      />
      <PickField
        label={text.help}
        choices={HANDICAP_NAMES}
        nameOf={(help) => difficultyText.handicaps[help]}
        value={seat.help}
        onChange={(help) => onChange({ ...seat, help })}
      />
      <PickField
        label={text.headStart}
        choices={range(0, LONGEST_HEAD_START)}
        nameOf={text.plants}
        value={seat.headStart}
        onChange={(headStart) => onChange({ ...seat, headStart })}
      />
    </fieldset>
  );
}

interface DecksProps {
  readonly decks: readonly OfferedDeck[];
}

function SideFields({ side, decks }: DecksProps & { readonly side: 0 | 1 }) {
  const { game, sides } = useSetUps();
  const { shape, fewestSeats, mostSeats } = CATALOGUE[game];
  const setUp = sides[side];
  const { seats } = setUp;
  const presets = useOwnPresets();
  return (
    <fieldset className={styles.side}>
      <legend>
        <SideMark side={side} /> {text.title(side)}
      </legend>
      <div className={sheets.row}>
        <PickField
          label={workshopText.deck}
          choices={decks}
          nameOf={({ title }) => title}
          value={deckWith(setUp.deck, decks)}
          onChange={({ id }) => changeSide(side, { deck: id })}
        />
        <PresetField
          label={difficultyText.preset}
          shape={shape!}
          own={[...presets, ...sides.map((each) => presetOf(each, game))]}
          value={presetOf(setUp, game)}
          onChange={(preset) => changeSide(side, { preset: makePresetCode(preset!) })}
        />
      </div>
      <div className={sheets.row}>
        <PickField
          label={text.players}
          choices={range(fewestSeats, mostSeats)}
          nameOf={String}
          value={seats.length}
          onChange={(count) =>
            changeSide(side, { seats: range(0, count - 1).map((at) => seats[at] ?? USUAL_SEAT) })
          }
        />
        <Option
          {...workshopText.quick}
          on={setUp.quick}
          onChange={(quick) => changeSide(side, { quick })}
        />
      </div>
      <More title={text.seats} gist={text.seating(seats)}>
        {seats.map((seat, place) => (
          <SeatFields
            key={place}
            game={game}
            place={place}
            seat={seat}
            onChange={(changed) => changeSide(side, { seats: seats.with(place, changed) })}
          />
        ))}
      </More>
    </fieldset>
  );
}

function MethodFields() {
  const setUps = useSetUps();
  const { games, tower, sides } = setUps;
  const inForce = methodOf(setUps);
  const forced = inForce === 'physics-for-bumps';
  return (
    <More title={text.method} gist={text.methodGist(games, forced ? 'physics' : inForce)}>
      <div className={sheets.row}>
        <PickField
          label={text.games}
          choices={GAME_COUNTS}
          nameOf={String}
          value={games}
          onChange={(count) => changeSetUps({ games: count })}
        />
        <PickField
          label={text.tower}
          choices={forced ? (['physics'] as const) : TOWER_KINDS}
          nameOf={(kind) => text.towers[kind]}
          value={forced ? 'physics' : tower}
          onChange={(kind) => changeSetUps({ tower: kind })}
        />
      </div>
      <p className={sheets.about}>{workshopText.method[inForce]}</p>
      <div className={sheets.row}>
        {SIDES.map((side) => (
          <SeedField
            key={side}
            label={text.seed(side)}
            value={sides[side].seed}
            onChange={(seed) => changeSide(side, { seed })}
          />
        ))}
      </div>
    </More>
  );
}

export function SetUpForm({ decks }: { readonly decks: readonly OfferedDeck[] | null }) {
  const { game, sides } = useSetUps();
  return (
    <>
      <GameChoice value={game} onChange={(id) => changeSetUps({ game: id })} />
      {decks && (
        <div className={styles.sides}>
          {SIDES.map((side) => (
            <SideFields key={side} side={side} decks={decks} />
          ))}
        </div>
      )}
      <Button icon={Copy} onClick={() => changeSide(1, { ...sides[0], seed: sides[1].seed })}>
        {text.copy}
      </Button>
      <MethodFields />
    </>
  );
}
