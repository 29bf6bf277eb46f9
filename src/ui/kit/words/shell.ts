import { translated } from '../../../language/translated';
import type { Player } from '../../../match/setup';
import type { PresetName } from '../../../physics/presets';
import { shell as chinese } from './shell.zh-TW';

const english = {
  product: 'Carbon Tower',
  tagline: 'Tabletop games of energy, on a tower that really falls.',
  close: 'Close',

  shelf: {
    label: 'Tower games',
    more: 'More games',
    players: (fewest: number, most: number) => `${fewest}–${most} players`,
    minutes: (minutes: number) => `About ${minutes} min`,
    newGame: 'New game',
    newGameOf: (title: string) => `New game of ${title}`,
    learn: 'Learn to play',
    learnOf: (title: string) => `Learn to play ${title}`,
    learnAgain: 'Learn again',
    learnAgainOf: (title: string) => `Learn again how to play ${title}`,
    rules: 'Rules',
    rulesOf: (title: string) => `Rules of ${title}`,
    continue: 'Continue',
    join: 'Join a room',
    people: 'People',
    credits: 'Credits',
  },

  players: {
    human: 'Person',
    random: 'Random bot',
    novice: 'Novice bot',
    learner: 'Learner bot',
    casual: 'Casual bot',
    regular: 'Regular bot',
    expert: 'Expert bot',
  } satisfies Record<Player, string>,

  names: {
    you: 'You',
    numbered: (name: string, seat: number) => `${name} (${seat + 1})`,
    person: (seat: number) => `Player ${seat + 1}`,
    bot: (seat: number) =>
      ['Joule', 'Watt', 'Volt', 'Ohm', 'Hertz', 'Curie'][seat] ?? `Bot ${seat + 1}`,
  },

  presets: {
    gentle: { name: 'Gentle', about: 'A steady hand, for small children.' },
    easier: { name: 'Easier', about: 'Tall towers and few collapses.' },
    standard: { name: 'Standard', about: 'Towers tend to fall when 10 to 15 high.' },
    harder: { name: 'Harder', about: 'A shaky hand: nothing is safe.' },
    'all-upright': { name: 'All upright', about: 'Every block must stand on its side.' },
  } satisfies Record<PresetName, { name: string; about: string }>,

  loading: 'Setting the table…',

  problems: {
    link: 'This link cannot start a game',
    daily: 'This daily cannot be opened',
    save: 'This saved game cannot be opened',
    file: 'This file cannot be opened',
    table: 'The game could not be started',
    crash: 'Something went wrong',
    missing: 'It is not on this device. It may have been deleted, or saved in another browser.',
    reload: 'Try again',
    toShelf: 'Back to the shelf',
  },
};

export type Words = typeof english;
export const shellText = translated(english, { 'zh-TW': chinese });
