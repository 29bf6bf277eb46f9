import { Download } from 'lucide-react';
import { useState } from 'react';
import { useStore } from 'zustand';
import { lastBackup } from '../../storage/persistent-storage';
import { Button } from '../kit/Button';
import { ImportButton } from '../kit/ImportButton';
import { causeOf } from '../kit/Notice';
import { savesText as text } from '../kit/words/saves';

const loadActions = () => import('./backup-actions');

export function useLastBackup(): string {
  return text.lastBackup(useStore(lastBackup).madeAt);
}

/** `onDone` is given a sentence on how it went. */
export function BackUpButton({ onDone }: { readonly onDone: (outcome: string) => void }) {
  const [busy, setBusy] = useState(false);

  async function backUp() {
    if (busy) return;
    setBusy(true);
    try {
      onDone(await (await loadActions()).backUp());
    } catch (error) {
      onDone(text.notBackedUp(causeOf(error)));
    }
    setBusy(false);
  }

  return (
    <Button icon={Download} aria-disabled={busy} onClick={() => void backUp()}>
      {text.backUp}
    </Button>
  );
}

interface RestoreButtonProps {
  readonly onDone: (outcome: string) => void;
  readonly onFault: (fault: string) => void;
}

export function RestoreButton({ onDone, onFault }: RestoreButtonProps) {
  return (
    <ImportButton
      kind="backup"
      onRead={async (file) => onDone(await (await loadActions()).restore(file))}
      onFault={(file, cause) => onFault(text.notRestored(file, cause))}
    >
      {text.restore}
    </ImportButton>
  );
}
