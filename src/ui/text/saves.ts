import { dateAndTime, listed } from './grammar';
import { translated } from '../../translation/translated';

export const savesText = translated('saves', {
  title: 'Saved games',
  button: (count: number) => (count > 0 ? `Saved games (${count})` : 'Saved games'),
  none: 'No games are saved on this device.',
  players: listed,
  when: (savedAt: number, finished: boolean) =>
    `${dateAndTime(savedAt)}${finished ? ', finished' : ''}`,
  damaged: 'A damaged save',
  export: 'Export',
  import: 'Import a game',
  notImported: (file: string, cause: string) => `${file} was not imported. ${cause}`,
  notExported: (cause: string) => `The game could not be read from storage. ${cause}`,
  delete: 'Delete',
  deleteForGood: 'Delete for good',
});
