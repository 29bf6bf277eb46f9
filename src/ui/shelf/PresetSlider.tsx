import type { Shape } from '../../physics/block';
import { PRESET_NAMES, PRESETS, type PresetName } from '../../physics/presets';
import { shellText } from '../kit/words/shell';
import styles from './SetUp.module.css';
import { setUpText } from './words/set-up';

interface PresetSliderProps {
  readonly shape: Shape;
  readonly preset: PresetName;
  readonly onChange: (preset: PresetName) => void;
}

export function PresetSlider({ shape, preset, onChange }: PresetSliderProps) {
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
