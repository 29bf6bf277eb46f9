import { useMemo } from 'react';
import { citiesInPlay, type GridMap, type RegionId } from '../../../../../rules/power-grid/map';
import { regionChoices } from '../../../../../rules/power-grid/regions';
import { isolated } from '../../../../kit/isolated';
import { gridMapText as text } from '../../words/map';
import { chartOf } from '../chart/chart';
import { boxAround, middleOf } from '../chart/geometry';
import { Country } from '../Country';
import { Lines } from '../Lines';
import { verdictOn } from './region-verdict';
import styles from './RegionChoice.module.css';

const COASTAL_WATERS = 95;
/** Width to height. A taller map gets more sea at its sides. */
const NARROWEST = 1.2;

interface RegionChoiceProps {
  readonly map: GridMap;
  readonly seats: number;
  /** None, to have them drawn by lot. */
  readonly chosen: readonly RegionId[];
  readonly onChange: (regions: readonly RegionId[]) => void;
}

/** Every set of regions that makes a game, as a list to pick from. */
function RegionSets({ map, seats, chosen, onChange }: RegionChoiceProps) {
  const sets = useMemo(() => regionChoices(map, seats), [map, seats]);
  const isListed = chosen.length === 0 || sets.some((set) => set.join() === chosen.join());
  const namesOf = (set: readonly RegionId[]) =>
    set.map((region) => isolated(text.place(map.regions[region]!)));
  if (sets.length === 0) return null;
  return (
    <select
      aria-label={text.regions.sets}
      value={chosen.join()}
      onChange={({ target }) => onChange(sets.find((set) => set.join() === target.value) ?? [])}
    >
      {!isListed && (
        <option value={chosen.join()} disabled>
          {text.regions.sets}
        </option>
      )}
      <option value="">{text.regions.drawByLot}</option>
      {sets.map((set) => (
        <option key={set.join()} value={set.join()}>
          {text.regions.set(namesOf(set))}
        </option>
      ))}
    </select>
  );
}

export function RegionChoice({ map, seats, chosen, onChange }: RegionChoiceProps) {
  const { sites } = chartOf(map);
  const all = [...map.regions.keys()];
  const land = { map, regions: chosen.length > 0 ? chosen : all };
  const { playable, words } = verdictOn({ map, regions: chosen }, seats);
  const frame = boxAround(sites, COASTAL_WATERS);
  const middle = middleOf(frame);
  const width = Math.max(frame.width, frame.height * NARROWEST);

  function spotOf(region: RegionId) {
    const cities = citiesInPlay({ map, regions: [region] });
    const { x, y } = middleOf(boxAround(cities.map((city) => sites[city]!)));
    const percent = (share: number) => `${50 + 100 * share}%`;
    return { left: percent((x - middle.x) / width), top: percent((y - middle.y) / frame.height) };
  }

  const toggle = (region: RegionId) =>
    onChange(all.filter((each) => chosen.includes(each) !== (each === region)));

  return (
    <fieldset>
      <legend>{text.regions.title}</legend>
      <div className={styles.preview}>
        <svg viewBox={`${middle.x - width / 2} ${frame.y} ${width} ${frame.height}`} aria-hidden>
          <Country land={land} />
          <Lines land={land} />
        </svg>
        {map.regions.map((name, region) => (
          <label key={region} style={spotOf(region)}>
            <input
              type="checkbox"
              ref={(box) => box?.setCustomValidity(playable ? '' : words)}
              checked={chosen.includes(region)}
              onChange={() => toggle(region)}
            />
            <bdi>{text.place(name)}</bdi>
          </label>
        ))}
      </div>
      <div className={styles.verdict}>
        <p role="status" data-playable={playable}>
          {words}
        </p>
        <RegionSets map={map} seats={seats} chosen={chosen} onChange={onChange} />
      </div>
    </fieldset>
  );
}
