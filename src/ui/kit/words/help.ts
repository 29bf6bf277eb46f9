import { translated } from '../../../language/translated';
import type { ShortcutGroup } from '../help/help';
import { help as chinese } from './help.zh-TW';

/** The dialog of rules and shortcuts. */
const english = {
  title: (game: string) => `How to play ${game}`,
  chapters: 'Chapters',
  onward: (chapter: string) => `Next: ${chapter}`,
  loading: 'Fetching the rules…',
  unavailable: (cause: string) => `The rules could not be loaded: ${cause}`,
  labels: { ruling: 'Ruling', houseRule: 'House rule' },

  shortcuts: {
    title: 'Shortcuts',
    anywhere: {
      title: 'In any game',
      shortcuts: [
        { keys: ['Tab'], does: 'Go to the next control' },
        { keys: ['Enter'], does: 'Press it' },
        { keys: ['H'], does: 'Ask for a hint, which Enter then plays' },
        { keys: ['U'], does: 'Undo your last move' },
        { keys: ['L'], does: 'Open the log' },
        { keys: ['M'], does: 'Mute or unmute' },
        { keys: ['?'], does: 'Open this help' },
        { keys: ['Esc'], does: 'Put back what you picked, or close a dialog' },
      ],
    } satisfies ShortcutGroup,
    guided: {
      title: 'In the guide',
      shortcuts: [
        { keys: ['G'], does: 'Go to what the arrow points at' },
        { keys: ['N'], does: 'Go on to the next step' },
      ],
    } satisfies ShortcutGroup,
  },
};

export type Words = typeof english;
export const helpText = translated(english, { 'zh-TW': chinese });
