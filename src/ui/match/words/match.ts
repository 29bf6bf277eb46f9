import { translated } from '../../../language/translated';
import type { NamedSeat } from '../../kit/seats';
import { match as chinese } from './match.zh-TW';

/** What the shell says around every game's table. */
const english = {
  menu: {
    label: 'Game menu',
    undo: 'Undo',
    nothingToUndo:
      'There is nothing to undo. A move stays once it has shown a card, let go of a block or ended your turn.',
    takeScreenFirst: 'Nothing can be undone until the next person has the screen.',
    undone: 'Your last step was taken back.',
    log: 'Log',
    rules: 'How to play',
    pause: 'Pause',
    resume: 'Resume',
    export: 'Export',
    restart: 'Restart',
    retry: { title: 'Start this challenge again?', about: 'This attempt is given up.' },
    restartTitle: 'Restart with a new deal?',
    restartAbout: 'The players and the table’s options stay. This game is kept in Saved games.',
    playOn: 'Play on',
    leave: 'Leave',
    leaveTitle: 'Leave this game?',
    unsaved: 'This game could not be saved: storage is full or blocked. Export it to keep it.',
  },

  paused: {
    title: 'Paused',
    away: 'The game stopped while this page was out of sight.',
    reopened: 'The block is in the hand, just where it was.',
    helpWaits: ({ isYou, name }: NamedSeat) =>
      `${isYou ? 'Your' : `${name}’s`} help with stacking can be changed once this one has landed.`,
  },

  moves: 'Latest moves',

  warnings: {
    notStored:
      'This game is not being saved: storage is full or blocked. You can play on, and export it to keep it.',
    workerCrashed:
      'The bots’ background task stopped. They play on in this page, which may stutter while they think.',
  },

  overtaken: {
    title: 'This game has moved on',
    about:
      'It was played in another tab or window, so the last move here has not been saved over it.',
    latest: 'Open the latest',
    copy: 'Keep this as a second game',
  },

  replay: {
    title: 'Replay',
    outdated: 'The rules have been revised since this game, so it cannot be replayed.',
  },
};

export type Words = typeof english;
export const matchText = translated(english, { 'zh-TW': chinese });
