import { ChartBar, SlidersHorizontal, Undo2 } from 'lucide-react';
import { useMemo } from 'react';
import { useStore } from 'zustand';
import { CATALOGUE } from '../../../games/catalogue';
import { expectedHeight } from '../../../lab/advice';
import { towerOf, type Sitting } from '../../../lab/games/tune-table';
import { PRESET_NAMES, PRESETS } from '../../../physics/presets';
import { setUps } from '../../../storage/set-ups';
import { Button } from '../../kit/Button';
import { Option } from '../../kit/Option';
import { difficultyText } from '../../kit/words/difficulty';
import { shellText } from '../../kit/words/shell';
import { PickField } from '../controls/Field';
import { More } from '../controls/More';
import { PresetField } from '../controls/PresetField';
import type { OfferedDeck } from '../decks';
import { useOwnPresets } from '../own-presets';
import sheets from '../sheets.module.css';
import { Changes } from '../tower/Changes';
import { workshopText } from '../words/workshop';
import { openInGameLab, openInTowerLab } from './onward';
import type { AdviceProps } from './Recommendation';
import { towerChanges, tuningJob } from './tuning';
import { STAND_INS, useWishes } from './wishes';
import { playersText } from './words/players';

const text = playersText.details;

function Heights({ sitting }: { readonly sitting: Sitting }) {
  const heights = useMemo(() => {
    const { game } = sitting.table;
    return PRESET_NAMES.filter((name) => PRESETS[name][CATALOGUE[game].shape!]).map((name) => {
      const settings = towerOf({ game, preset: PRESETS[name] });
      return [name, Math.round(expectedHeight(settings, sitting.hands))] as const;
    });
  }, [sitting]);
  return (
    <table className={sheets.table}>
      <thead>
        <tr>
          <th>{difficultyText.preset}</th>
          <th>{text.height}</th>
        </tr>
      </thead>
      <tbody>
        {heights.map(([name, height]) => (
          <tr key={name}>
            <th scope="row">{shellText.presets[name].name}</th>
            <td>{height}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** What the recommendation rests on, and the ways from it into the two labs. */
export function Details(props: AdviceProps & { readonly decks: readonly OfferedDeck[] }) {
  const { table, named, decks, tuned } = props;
  const { game, deck, recommended } = table;
  const { preset, standIn, evenOut } = useWishes();
  const { options } = useStore(setUps[game]);
  const presets = useOwnPresets();
  const sitting = tuned ?? recommended;
  const changes = towerChanges(recommended, sitting);
  // Before a tuning, the recommendation is compared with the game as it comes.
  const before: Sitting = tuned
    ? recommended
    : {
        ...recommended,
        table: { ...recommended.table, preset: PRESETS.standard },
        hands: recommended.hands.map((hand) => ({ ...hand, help: 'none' })),
      };

  return (
    <More title={text.title} gist={text.gist(deck.id && deck.title, options.quick === true)}>
      <div className={sheets.row}>
        <PresetField
          label={text.preset}
          shape={CATALOGUE[game].shape!}
          own={presets}
          none={text.anyPreset}
          value={preset}
          onChange={(chosen) => useWishes.setState({ preset: chosen })}
        />
        <PickField
          label={workshopText.deck}
          choices={decks}
          nameOf={({ title }) => title}
          value={deck}
          onChange={({ id }) => setUps[game].setState({ file: id })}
        />
        <PickField
          label={text.standIn}
          choices={STAND_INS}
          nameOf={(level) => text.standIns[level]}
          value={standIn}
          onChange={(level) => useWishes.setState({ standIn: level })}
        />
      </div>
      <Option
        {...workshopText.quick}
        on={options.quick === true}
        onChange={(on) => setUps[game].setState({ options: { ...options, quick: on } })}
      />
      <Option
        {...text.evenOut}
        on={evenOut}
        onChange={(on) => useWishes.setState({ evenOut: on })}
      />
      <Heights sitting={sitting} />
      {Object.keys(changes).length > 0 && (
        <Changes from={towerOf(recommended.table)} changes={changes} />
      )}
      {tuned && <p className={sheets.about}>{text.interval(tuned.collapses)}</p>}
      <p className={sheets.about}>
        {text.method} {workshopText.method.odds}
      </p>
      <div className={sheets.row}>
        {tuned && (
          <Button icon={Undo2} onClick={tuningJob.reset}>
            {text.undo}
          </Button>
        )}
        <Button icon={SlidersHorizontal} onClick={() => openInTowerLab(sitting)}>
          {text.towerLab}
        </Button>
        <Button icon={ChartBar} onClick={() => openInGameLab(table, named, before, sitting)}>
          {text.gameLab}
        </Button>
      </div>
    </More>
  );
}
