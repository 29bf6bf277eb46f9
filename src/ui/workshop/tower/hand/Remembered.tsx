import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useStore } from 'zustand';
import type { HandicapName } from '../../../../hands/handicaps';
import {
  forgetHandicap,
  rememberedHandicaps,
  rememberHandicap,
} from '../../../../storage/lab-handicaps';
import { Button, IconButton } from '../../../kit/Button';
import { isolated } from '../../../kit/isolated';
import { difficultyText } from '../../../kit/words/difficulty';
import { NameField } from '../../controls/Field';
import sheets from '../../sheets.module.css';
import { labHandText } from '../words/hand';
import styles from './hand.module.css';

const text = labHandText.remember;

/** It has to fit in a seat's row in game set-up. */
const LONGEST_NAME = 16;

export function RememberForm({ handicap }: { readonly handicap: HandicapName }) {
  const [typed, setTyped] = useState('');
  const [outcome, setOutcome] = useState<{ name: string; stored: boolean } | null>(null);
  return (
    <>
      <form
        className={sheets.row}
        onSubmit={(event) => {
          event.preventDefault();
          const name = typed.trim();
          setOutcome({ name, stored: rememberHandicap({ name, handicap }) });
        }}
      >
        <NameField label={text.name} maxLength={LONGEST_NAME} value={typed} onType={setTyped} />
        <Button type="submit" tone="primary" className={sheets.snug}>
          {text.button}
        </Button>
      </form>
      {outcome && (
        <p className={sheets.callout} role={outcome.stored ? 'status' : 'alert'}>
          {outcome.stored ? text.stored(isolated(outcome.name)) : text.refused}
        </p>
      )}
    </>
  );
}

export function RememberedList() {
  const remembered = useStore(rememberedHandicaps);
  if (remembered.length === 0) return null;
  return (
    <section className={sheets.group}>
      <h3>{text.title}</h3>
      <ul className={sheets.group}>
        {remembered.map(({ name, handicap }) => (
          <li key={name} className={styles.suggestion}>
            {difficultyText.remembered(isolated(name), difficultyText.handicaps[handicap])}
            <IconButton
              label={text.forget(name)}
              icon={Trash2}
              onClick={() => forgetHandicap(name)}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}
