import { counted } from '../../../language/grammar';
import { translated } from '../../../language/translated';
import { backup as chinese } from './backup.zh-TW';

const games = (count: number) => counted(count, 'saved game');

const english = {
  made: (saves: number) =>
    `The backup is among your downloads, with ${games(saves)} and all else that this browser keeps.`,
  incomplete:
    'The backup is among your downloads, but it holds only what could be read: some of this browser’s storage is blocked.',
  leftOut: (entries: number) =>
    `The backup is among your downloads, without ${counted(entries, 'entry', 'entries')} that a file cannot hold: damaged beyond reading, or the oldest games past its size limit.`,
  restored: (saves: number, twice: number) =>
    `The backup is restored, with its ${games(saves)}.${twice > 0 ? ` Both versions are kept of ${counted(twice, 'entry', 'entries')} that differed here.` : ''}`,
  nothingNew: 'All that the backup holds is here already.',
  interrupted: (cause: string) =>
    `Not all of the backup could be stored. Nothing was lost: make room, and restore it again. ${cause}`,

  homeScreen: {
    title: 'Add to Home Screen',
    about: 'The app on the Home Screen starts empty, as it does not share Safari’s storage.',
    backUp: 'Back up your games and your record.',
    add: 'Tap Share, then Add to Home Screen.',
    restore: 'Open the app, tap “Restore a backup”, and choose the file from Downloads.',
  },

  reload: {
    title: 'Reload, and lose a game?',
    about: (count: number) =>
      `A change of language or version reloads the page, and ${counted(count, 'game')} could not be saved. A backup would keep ${count === 1 ? 'it' : 'them'}.`,
    stay: 'Not now',
    go: 'Reload anyway',
  },
};

export type Words = typeof english;
export const backupText = translated(english, { 'zh-TW': chinese });
