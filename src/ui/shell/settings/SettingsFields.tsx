import { useStore } from 'zustand';
import { settings, SPEEDS } from '../../../store/settings';
import { Button, ButtonRow } from '../../parts/Button';
import { settingsText as text } from '../../text/settings';
import styles from './SettingsFields.module.css';

export function SettingsFields() {
  const chosen = useStore(settings);
  return (
    <fieldset className={styles.field}>
      <legend>{text.speed}</legend>
      <ButtonRow>
        {SPEEDS.map((speed) => (
          <Button
            key={speed}
            aria-pressed={speed === chosen.speed}
            onClick={() => settings.setState({ speed })}
          >
            {text.speeds[speed]}
          </Button>
        ))}
      </ButtonRow>
    </fieldset>
  );
}
