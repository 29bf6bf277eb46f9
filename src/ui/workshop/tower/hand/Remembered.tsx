import { useState } from 'react';
import type { HandicapName } from '../../../../hands/handicaps';
import { personCalled, setHelp } from '../../../../storage/people/people';
import { isBlank } from '../../../../storage/people/person';
import { Button } from '../../../kit/Button';
import { isolated } from '../../../kit/isolated';
import { NameField } from '../../controls/Field';
import sheets from '../../sheets.module.css';
import { labHandText } from '../words/hand';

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
          if (isBlank(name)) return;
          setOutcome({ name, stored: setHelp(personCalled(name).id, { handicap, hand: null }) });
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
