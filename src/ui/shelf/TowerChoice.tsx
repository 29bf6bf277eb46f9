import { FlaskConical } from 'lucide-react';
import { useEffect, useState } from 'react';
import { makePresetCode } from '../../files/preset-link';
import type { Shape } from '../../physics/block';
import type { Preset } from '../../physics/preset';
import { PRESET_NAMES, PRESETS, type PresetName } from '../../physics/presets';
import { listPresets } from '../../storage/saved-presets';
import { Button } from '../kit/Button';
import { Option } from '../kit/Option';
import { builtInName, titleOf } from '../kit/preset-names';
import { goToLab } from '../kit/route';
import { tellApart } from '../kit/tell-apart';
import { difficultyText as text } from '../kit/words/difficulty';
import { shellText } from '../kit/words/shell';
import styles from './SetUp.module.css';
import { asItComes, presetOf, type TowerChosen } from './tower-chosen';
import { setUpText } from './words/set-up';

interface Offer {
  readonly preset: Preset;
  readonly title: string;
}

/** The person's own presets for this shape, by their codes: those saved, and then `others`. */
function useOwnPresets(shape: Shape, others: readonly Preset[]): Map<string, Offer> {
  const [saved, setSaved] = useState<Preset[]>([]);
  useEffect(() => {
    // Blocked storage holds no presets.
    listPresets().then(
      (entries) => setSaved(entries.flatMap(({ preset }) => preset ?? [])),
      () => setSaved([]),
    );
  }, []);
  const all = [...saved, ...others];
  // Numbered before any is left out, so that each has the number that it has in the Lab.
  const titles = tellApart(all.map(titleOf));
  const offers = new Map<string, Offer>();
  for (const [index, preset] of all.entries()) {
    const code = makePresetCode(preset);
    if (preset[shape] && !builtInName(preset) && !offers.has(code)) {
      offers.set(code, { preset, title: titles[index]! });
    }
  }
  return offers;
}

interface PresetSliderProps {
  readonly shape: Shape;
  readonly preset: PresetName;
  readonly onChange: (preset: PresetName) => void;
}

function PresetSlider({ shape, preset, onChange }: PresetSliderProps) {
  const presets = PRESET_NAMES.filter((name) => PRESETS[name][shape]);
  const { name, about } = shellText.presets[preset];
  const text = setUpText;
  return (
    <div>
      <div className={styles.slider}>
        <span>{text.gentler}</span>
        <input
          type="range"
          aria-label={text.tower}
          aria-valuetext={name}
          min={0}
          max={presets.length - 1}
          value={presets.indexOf(preset)}
          onChange={({ target }) => onChange(presets[target.valueAsNumber]!)}
        />
        <span>{text.harder}</span>
      </div>
      <p className={styles.preset}>
        <strong>{name}</strong> {about}
      </p>
    </div>
  );
}

interface TowerChoiceProps {
  readonly shape: Shape;
  readonly offersBumps: boolean;
  readonly brought: Preset | undefined;
  readonly chosen: TowerChosen;
  readonly onChange: (chosen: TowerChosen) => void;
}

export function TowerChoice({ shape, offersBumps, brought, chosen, onChange }: TowerChoiceProps) {
  // It stays on offer even if it was never saved, or has been deleted since.
  const [opening] = useState(chosen.preset);
  const own = useOwnPresets(shape, [opening]);
  const builtIn = builtInName(chosen.preset);
  return (
    <fieldset className={styles.seats}>
      <legend>{setUpText.tower}</legend>
      {own.size > 0 && (
        <select
          aria-label={text.preset}
          value={builtIn ? '' : makePresetCode(chosen.preset)}
          onChange={({ target }) =>
            onChange(asItComes(own.get(target.value)?.preset ?? PRESETS.standard))
          }
        >
          <option value="">{text.builtIn}</option>
          {[...own].map(([code, { title }]) => (
            <option key={code} value={code}>
              {title}
            </option>
          ))}
        </select>
      )}
      {builtIn && (
        <PresetSlider
          shape={shape}
          preset={builtIn}
          onChange={(name) => onChange({ ...chosen, preset: PRESETS[name] })}
        />
      )}
      <div className={styles.seat}>
        {offersBumps && (
          <Option
            name={text.bumps}
            about={text.aboutBumps}
            on={chosen.bumps}
            onChange={(bumps) => onChange({ ...chosen, bumps })}
          />
        )}
        {!brought && (
          <Button
            icon={FlaskConical}
            onClick={() => goToLab({ presetCode: makePresetCode(presetOf(chosen)), shape })}
          >
            {text.lab}
          </Button>
        )}
      </div>
    </fieldset>
  );
}
