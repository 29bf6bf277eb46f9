import { dateAndTime, listed } from '../../../language/grammar';
import { translated } from '../../../language/translated';
import { saves as chinese } from './saves.zh-TW';

const english = {
  title: 'Saved games',
  button: (count: number) => (count > 0 ? `Saved games (${count})` : 'Saved games'),
  none: 'No games are saved on this device.',
  players: listed,
  reading: 'Reading the saved games…',
  blocked: 'This browser’s storage is blocked, so some games may be missing here.',
  when: dateAndTime,
  round: (round: number) => `Round ${round}`,
  finished: 'Finished',
  unsaved: 'not saved',
  inReserve:
    'This game is not being saved in the usual storage, which is full or blocked. It is kept in a reserve with room for only a few games.',
  damaged: 'A damaged save',
  export: 'Export',
  import: 'Import a game',
  notImported: (file: string, cause: string) => `${file} was not imported. ${cause}`,
  notExported: (cause: string) => `The game could not be read from storage. ${cause}`,
  notDeleted: 'The game may still be stored: storage is blocked.',
  delete: 'Delete',
  deleteForGood: 'Delete for good',
  aboutBackup: 'A backup is one file with your games, record, presets, decks, maps and settings.',
  lastBackup: (madeAt: number | null) =>
    madeAt === null ? 'No backup has been made here.' : `Last backup: ${dateAndTime(madeAt)}.`,
  backUp: 'Back up',
  notBackedUp: (cause: string) => `No backup was made. ${cause}`,
  restore: 'Restore a backup',
  notRestored: (file: string, cause: string) =>
    `${file} was not restored, and nothing has changed. ${cause}`,
};

export type Words = typeof english;
export const savesText = translated(english, { 'zh-TW': chinese });
