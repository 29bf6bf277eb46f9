import { Volume2, VolumeX } from 'lucide-react';
import { useStore } from 'zustand';
import { SPEEDS } from '../../match/pace';
import { settings } from '../../storage/settings';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { Option } from '../kit/Option';
import { CUES } from '../kit/sound/cues';
import { play } from '../kit/sound/speaker';
import { LanguageField, type LanguageFieldProps } from './LanguageField';
import styles from './SettingsFields.module.css';
import { settingsText as text } from './words/settings';

function SpeedField() {
  const chosen = useStore(settings, ({ speed }) => speed);
  return (
    <fieldset>
      <legend>{text.speed}</legend>
      <div className={styles.segments}>
        {SPEEDS.map((speed) => (
          <Button
            key={speed}
            aria-pressed={speed === chosen}
            onClick={() => settings.setState({ speed })}
          >
            {text.speeds[speed]}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}

const playSample = () => play(CUES.turn);

function SoundField() {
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

function RemarksField() {
  const on = useStore(settings, ({ remarks }) => remarks);
  return (
    <Option {...text.remarks} on={on} onChange={(remarks) => settings.setState({ remarks })} />
  );
}

interface SettingsFieldsProps extends LanguageFieldProps {
  /** False in a room, whose bots keep the speed that it was opened with. */
  readonly setsSpeed?: boolean;
}

/** What this device remembers for every game. A change takes effect at once. */
export function SettingsFields({ keepGame, setsSpeed = true }: SettingsFieldsProps) {
  return (
    <div className={styles.fields}>
      {setsSpeed && <SpeedField />}
      <SoundField />
      <RemarksField />
      <LanguageField keepGame={keepGame} />
    </div>
  );
}

export function SettingsDialog({ onClose }: { readonly onClose: () => void }) {
  return (
    <Dialog title={text.title} onClose={onClose}>
      <SettingsFields />
      <p>{text.remembered}</p>
    </Dialog>
  );
}
