import { useState } from 'react';
import { gamesAtRisk } from '../../storage/saves/pending-writes';
import { Button, ButtonRow } from '../kit/Button';
import { CommitButton } from '../kit/CommitButton';
import { Dialog } from '../kit/Dialog';
import { cancelReload, reloadAnyway } from '../kit/safe-reload';
import { BackUpButton } from './BackupButtons';
import { backupText } from './words/backup';

const text = backupText.reload;

export default function ReloadDialog() {
  const [games] = useState(gamesAtRisk.getState().length);
  const [outcome, setOutcome] = useState('');
  return (
    <Dialog title={text.title} onClose={cancelReload}>
      <output>{outcome || text.about(games)}</output>
      <ButtonRow>
        <Button data-autofocus onClick={cancelReload}>
          {text.stay}
        </Button>
        <BackUpButton onDone={setOutcome} />
        <CommitButton tone="danger" onCommit={reloadAnyway}>
          {text.go}
        </CommitButton>
      </ButtonRow>
    </Dialog>
  );
}
