// Each action answers with a sentence on how it went.

import { checkBackup, contentsOf, writeBackup } from '../../files/backup';
import { dayOf } from '../../solo/daily';
import { gatherBackup } from '../../storage/backup/gather';
import { restoreBackup } from '../../storage/backup/restore';
import { askForPersistentStorage, lastBackup } from '../../storage/persistent-storage';
import { download } from '../kit/download';
import { causeOf } from '../kit/Notice';
import { backupText as text } from './words/backup';

export async function backUp(): Promise<string> {
  const now = new Date();
  const { backup, complete } = await gatherBackup(now);
  const file = writeBackup(backup);
  download(`carbon tower backup ${dayOf(now)}`, 'json', file.text);
  if (!complete) return text.incomplete;
  lastBackup.setState({ madeAt: now.getTime() });
  return file.leftOut > 0 ? text.leftOut(file.leftOut) : text.made(contentsOf(backup).saves);
}

/** A file that is not a sound backup throws an `InputError`, before anything is changed. */
export async function restore(file: unknown): Promise<string> {
  const backup = checkBackup(file);
  try {
    const restored = await restoreBackup(backup);
    void askForPersistentStorage();
    const changed = Object.values(restored).some((count) => count > 0);
    return changed ? text.restored(contentsOf(backup).saves, restored.keptBoth) : text.nothingNew;
  } catch (error) {
    return text.interrupted(causeOf(error));
  }
}
