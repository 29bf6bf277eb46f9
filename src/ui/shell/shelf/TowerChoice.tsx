import { FlaskConical } from 'lucide-react';
import { useEffect, useState } from 'react';
import { makePresetCode } from '../../../files/preset-link';
import type { Shape } from '../../../physics/block';
import type { Preset } from '../../../physics/preset';
import { PRESETS } from '../../../physics/presets';
import { listPresets } from '../../../store/saved-presets';
import { Button } from '../../parts/Button';
import { builtInName, titleOf } from '../../parts/preset-names';
import { difficultyText as text } from '../../text/difficulty';
import { setUpText } from '../../text/set-up';
import { goToLab } from '../route';
import { Option } from './Option';
import { PresetSlider } from './PresetSlider';
import styles from './SetUp.module.css';

/** For a preset that has no bumps of its own: about one in every three turns. */
const USUAL_BUMP_CHANCE = 0.1;

export interface TowerChosen {
  readonly preset: Preset;
  readonly bumps: boolean;
}

export function asItComes(preset: Preset): TowerChosen {
  return { preset, bumps: preset.bumps.chance > 0 };
}

export function presetOf({ preset, bumps }: TowerChosen): Preset {
  const chance = bumps ? preset.bumps.chance || USUAL_BUMP_CHANCE : 0;
  return { ...preset, bumps: { ...preset.bumps, chance } };
}

/** The person's own presets for this shape, by their codes. */
function useOwnPresets(shape: Shape, brought: Preset | undefined): Map<string, Preset> {
  const [saved, setSaved] = useState<(Preset | null)[]>([]);
  useEffect(() => {
    // Blocked storage holds no presets.
    listPresets().then(
      (entries) => setSaved(entries.map(({ preset }) => preset)),
      () => setSaved([]),
    );
  }, []);
  const own = [brought, ...saved].flatMap((preset) =>
    preset?.[shape] && !builtInName(preset) ? [preset] : [],
  );
  return new Map(own.map((preset) => [makePresetCode(preset), preset]));
}

interface TowerChoiceProps {
  readonly shape: Shape;
  readonly offersBumps: boolean;
  readonly brought: Preset | undefined;
  readonly chosen: TowerChosen;
  readonly onChange: (chosen: TowerChosen) => void;
}

export function TowerChoice({ shape, offersBumps, brought, chosen, onChange }: TowerChoiceProps) {
  const own = useOwnPresets(shape, brought);
  const builtIn = builtInName(chosen.preset);
  return (
    <fieldset className={styles.seats}>
      <legend>{setUpText.tower}</legend>
      {own.size > 0 && (
        <select
          aria-label={text.preset}
          value={builtIn ? '' : makePresetCode(chosen.preset)}
          onChange={({ target }) => onChange(asItComes(own.get(target.value) ?? PRESETS.standard))}
        >
          <option value="">{text.builtIn}</option>
          {[...own].map(([code, preset]) => (
            <option key={code} value={code}>
              {titleOf(preset)}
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
          <Button icon={FlaskConical} onClick={() => goToLab(makePresetCode(presetOf(chosen)))}>
            {text.lab}
          </Button>
        )}
      </div>
    </fieldset>
  );
}
