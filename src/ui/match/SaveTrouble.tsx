import { useStore } from 'zustand';
import type { SaveHandle } from '../../storage/saves/local-game';
import { ButtonRow } from '../kit/Button';
import { CommitButton } from '../kit/CommitButton';
import { Dialog } from '../kit/Dialog';
import { goToMatch } from '../kit/route';
import { savesText } from '../kit/words/saves';
import { ExportButton } from './ExportButton';
import { useSitting } from './sitting';
import { Warning } from './Warning';
import { matchText } from './words/match';

/** Says so when the last move was not stored, and offers a way to keep it. */
export function SaveTrouble({ save }: { readonly save: SaveHandle }) {
  const { game } = useSitting();
  const status = useStore(save.status);
  if (status === 'stored') return null;
  if (status !== 'overtaken') {
    const message = status === 'refused' ? matchText.warnings.notStored : savesText.inReserve;
    // By its key, a warning that was dismissed does not hide a graver one.
    return (
      <Warning key={status} message={message}>
        <ExportButton />
      </Warning>
    );
  }

  const text = matchText.overtaken;
  const keepBoth = () => goToMatch({ from: 'file', save: game.local!.toFile() });
  return (
    <Dialog title={text.title} onClose={keepBoth}>
      <p>{text.about}</p>
      <ButtonRow>
        <CommitButton tone="plain" onCommit={keepBoth}>
          {text.copy}
        </CommitButton>
        <CommitButton data-autofocus onCommit={() => goToMatch({ from: 'save', id: save.id })}>
          {text.latest}
        </CommitButton>
      </ButtonRow>
    </Dialog>
  );
}
