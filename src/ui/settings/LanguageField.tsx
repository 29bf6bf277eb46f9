import { useState } from 'react';
import { useStore } from 'zustand';
import { LANGUAGE_TAGS, LANGUAGES, type LanguageTag } from '../../language/languages';
import { LANGUAGE } from '../../language/page-language';
import { Button } from '../kit/Button';
import { Caveats } from './Caveats';
import { wantedLanguage, showWantedLanguage, wantLanguage } from './change-language';
import styles from './SettingsFields.module.css';
import { settingsText as text } from './words/settings';

export interface LanguageFieldProps {
  /** Stores the game that is on the page, and says whether it would outlast a reload. */
  readonly keepGame?: () => Promise<boolean>;
}

export function LanguageField({ keepGame }: LanguageFieldProps) {
  const wanted = useStore(wantedLanguage);
  const [notice, setNotice] = useState('');

  async function choose(tag: LanguageTag): Promise<void> {
    setNotice('');
    try {
      await wantLanguage(tag);
    } catch {
      setNotice(text.languageMissing);
      return;
    }
    if (!keepGame || (await keepGame())) showWantedLanguage();
    else if (tag !== LANGUAGE) setNotice(text.languageWaits);
  }

  return (
    <fieldset>
      <legend>{text.language}</legend>
      <div className={styles.segments}>
        {LANGUAGE_TAGS.map((tag) => (
          <Button
            key={tag}
            lang={tag}
            aria-pressed={tag === wanted}
            onClick={() => void choose(tag)}
          >
            {LANGUAGES[tag].name}
          </Button>
        ))}
      </div>
      <div className={styles.notes}>
        <output>{notice}</output>
        <Caveats />
      </div>
    </fieldset>
  );
}
