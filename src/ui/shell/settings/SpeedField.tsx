import { useStore } from 'zustand';
import { settings, SPEEDS } from '../../../store/settings';
import { Button } from '../../parts/Button';
import { settingsText as text } from '../../text/settings';
import styles from './SettingsFields.module.css';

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
