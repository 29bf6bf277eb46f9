import { listed } from '../../../language/grammar';
import { translated } from '../../../language/translated';
import type { Reaction } from '../../../rooms/protocol';
import type { NamedSeat } from '../../kit/seats';
import { room as chinese } from './room.zh-TW';

/** What a room says around the table of its game. */
const english = {
  title: {
    yours: '● Your move',
    waiting: (names: readonly string[]) => `Waiting for ${listed(names)}`,
    offline: 'Reconnecting',
    over: 'Game over',
  },

  menu: {
    title: 'Menu',
    resume: 'Back to the table',
    about:
      'The game goes on while this is open. If you leave, your seat is kept, and the room waits on the shelf.',
    aboutWatching: 'The game goes on while this is open. This screen only watches.',
  },

  bar: 'The room',
  people: 'Who is here',
  statuses: { here: 'here', away: 'away', covered: 'a bot plays', ready: 'ready' },
  away: (name: string) => `${name} is away.`,
  slow: (name: string) => `${name} is taking a while.`,
  cover: 'Let a bot play',
  coverFor: ({ isYou, name }: NamedSeat) => `Let a bot play for ${isYou ? 'me' : name}`,
  aboutCover: 'A bot plays a seat until its owner comes back, or takes it back.',
  youAreCovered: 'A bot is playing for you.',
  reclaim: 'Take my seat back',

  reactions: {
    title: 'React',
    label: 'Reactions',
    words: {
      hello: 'Hello!',
      'well-done': 'Well done!',
      oops: 'Oops!',
      gasp: 'Whoa!',
      hurry: 'Your move!',
      'good-game': 'Good game!',
    } satisfies Record<Reaction, string>,
  },

  lastGame: {
    missed: 'A rematch began while you were away.',
    open: 'See the last game',
    about: 'This is the room’s last game. Another has begun.',
    yourMove: 'It is your move in the new game.',
    back: 'To the new game',
  },

  rematch: {
    about: 'A rematch begins when everyone here asks for it.',
    ready: (names: readonly string[]) =>
      `${listed(names)} ${names.length === 1 ? 'is' : 'are'} ready for a rematch.`,
    awaits: (names: readonly string[]) => `You are ready. Waiting for ${listed(names)}.`,
  },
};

export type Words = typeof english;
export const roomText = translated(english, { 'zh-TW': chinese });
