import { SoundField } from './SoundField';
import { SpeedField } from './SpeedField';
import styles from './SettingsFields.module.css';

/** What this device remembers for every game. A change takes effect at once. */
export function SettingsFields() {
  return (
    <div className={styles.fields}>
      <SpeedField />
      <SoundField />
    </div>
  );
}
