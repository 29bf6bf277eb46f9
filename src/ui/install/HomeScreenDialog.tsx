import { useState } from 'react';
import { BackUpButton } from '../backup/BackupButtons';
import { backupText } from '../backup/words/backup';
import { Dialog } from '../kit/Dialog';
import styles from './InstallNotices.module.css';

const text = backupText.homeScreen;

/** How to install on an iPad or iPhone, and take one's games along. */
export default function HomeScreenDialog({ onClose }: { readonly onClose: () => void }) {
  const [outcome, setOutcome] = useState('');
  return (
    <Dialog title={text.title} onClose={onClose}>
      <p>{text.about}</p>
      <ol className={styles.steps}>
        <li>
          <output>{outcome || text.backUp}</output>
          <BackUpButton onDone={setOutcome} />
        </li>
        <li>{text.add}</li>
        <li>{text.restore}</li>
      </ol>
    </Dialog>
  );
}
