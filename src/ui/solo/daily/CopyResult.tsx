import { Check, Copy } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../kit/Button';
import styles from './daily.module.css';
import { dailyText } from './words/daily';

const text = dailyText.copy;

function selectAll(field: HTMLTextAreaElement | null): void {
  field?.focus();
  field?.setSelectionRange(0, field.value.length);
}

/** Where the page has no clipboard, as over plain http, the result is shown for copying by hand. */
export function CopyResult({ result }: { readonly result: string }) {
  const [outcome, setOutcome] = useState<'waiting' | 'copied' | 'shown'>('waiting');

  async function copy() {
    try {
      await navigator.clipboard.writeText(result);
      setOutcome('copied');
    } catch {
      setOutcome('shown');
    }
  }

  if (outcome === 'shown') {
    return (
      <label className={styles.byHand}>
        {text.byHand}
        <textarea ref={selectAll} readOnly rows={4} value={result} />
      </label>
    );
  }
  return (
    <Button icon={outcome === 'copied' ? Check : Copy} onClick={() => void copy()}>
      <span aria-live="polite">{text[outcome]}</span>
    </Button>
  );
}
