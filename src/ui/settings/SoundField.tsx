import { Volume2, VolumeX } from 'lucide-react';
import { useStore } from 'zustand';
import { settings } from '../../storage/settings';
import { Button } from '../kit/Button';
import { CUES } from '../kit/sound/cues';
import { play } from '../kit/sound/speaker';
import styles from './SettingsFields.module.css';
import { settingsText as text } from './words/settings';

const playSample = () => play(CUES.turn);

export function SoundField() {
  const { volume, muted } = useStore(settings);
  return (
    <fieldset>
      <legend>{text.sound}</legend>
      <div className={styles.sound} data-muted={muted}>
        <Button
          icon={muted ? VolumeX : Volume2}
          aria-pressed={muted}
          onClick={() => settings.setState({ muted: !muted })}
        >
          {text.mute}
        </Button>
        <input
          type="range"
          min={0}
          max={1}
          step={0.05}
          value={volume}
          aria-label={text.volume}
          aria-valuetext={text.level(volume)}
          // Whoever reaches for the volume wants to hear it.
          onChange={({ target }) =>
            settings.setState({ volume: target.valueAsNumber, muted: false })
          }
          onPointerUp={playSample}
          onKeyUp={({ key }) => key !== 'Tab' && playSample()}
        />
        <span aria-hidden>{muted ? text.silent : text.level(volume)}</span>
      </div>
    </fieldset>
  );
}
