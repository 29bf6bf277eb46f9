import { LanguageField, type LanguageFieldProps } from './LanguageField';
import styles from './SettingsFields.module.css';
import { SoundField } from './SoundField';
import { SpeedField } from './SpeedField';

/** What this device remembers for every game. A change takes effect at once. */
export function SettingsFields({ keepGame }: LanguageFieldProps) {
  return (
    <div className={styles.fields}>
      <SpeedField />
      <SoundField />
      <LanguageField keepGame={keepGame} />
    </div>
  );
}
