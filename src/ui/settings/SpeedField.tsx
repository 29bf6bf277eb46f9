import { useStore } from 'zustand';
import { SPEEDS } from '../../match/pace';
import { settings } from '../../storage/settings';
import { Button } from '../kit/Button';
import styles from './SettingsFields.module.css';
import { settingsText as text } from './words/settings';

export function SpeedField() {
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
