import { translated } from '../../../language/translated';
import { IDLE_DAYS } from '../../../rooms/limits';
import type { CommandRefusal, Trouble } from '../../../rooms/protocol';
import { troubles as chinese } from './troubles.zh-TW';

const english = {
  troubles: {
    'no-server': {
      title: 'Rooms need a server',
      about:
        'This site has only the game’s files, which are enough for playing alone or round one screen. For rooms, run “carbon-tower --host” on a computer, and open the address that it prints.',
    },
    unreachable: {
      title: 'The server does not answer',
      about:
        'Rooms need a server. Check that this device is on the network, and that the server is running. Any seat of yours is kept.',
    },
    'no-such-room': {
      title: 'No room has this code',
      about: `A code has eight letters and digits: check it with whoever invited you. A room is deleted after ${IDLE_DAYS} days without a visit.`,
    },
    'other-build': {
      title: 'This page needs an update',
      about:
        'The server runs another version of the game. Any seat of yours is kept. If updating does not help, the server needs a restart.',
    },
    'other-origin': {
      title: 'The server has no rooms at this address',
      about:
        'Open the address that the server printed, or have it started with --origin and this address.',
    },
    replaced: {
      title: 'Your seat is open somewhere else',
      about: 'Another tab or device has it now. A seat is open in one place at a time.',
    },
    'room-full': {
      title: 'This room has too many watchers',
      about: 'Try again when one of them has left.',
    },
    'server-full': {
      title: 'The server is full',
      about: 'It cannot take more rooms or players just now. Try again in a while.',
    },
    'too-many-guesses': {
      title: 'Too many wrong codes',
      about: 'The server has had too many from this network. Wait a minute, and try again.',
    },
    'too-many-rooms': {
      title: 'Too many rooms from this network',
      about: `Choose Rematch in a room that you have, or wait: a room is deleted after ${IDLE_DAYS} days without a visit.`,
    },
    'too-long': {
      title: 'This game is too long for a room',
      about:
        'It has lasted many times as long as a usual game, and the server cannot store another move.',
    },
    'too-fast': {
      title: 'Too much at once',
      about: 'The server has had too many requests from here. Wait a while, and try again.',
    },
    'too-large': {
      title: 'This set-up is too large for a room',
      about: 'Choose a smaller deck or map, or play it round one screen.',
    },
    malformed: {
      title: 'The server cannot use this',
      about: 'Reload the page. If you chose a deck, a map or a preset of your own, try without it.',
    },
    unreadable: {
      title: 'The server cannot read this room',
      about:
        'It is damaged, or a later version of the game stored it. The server’s own output says which.',
    },
    unavailable: {
      title: 'The server cannot open rooms just now',
      about: 'Try again in a moment. If it goes on, the server’s own output says why.',
    },
    restarting: {
      title: 'The server is restarting',
      about: 'Nothing is lost. Try again in a moment.',
    },
  } satisfies Record<Trouble, { title: string; about: string }>,

  refusals: {
    'name-taken': 'Someone at this table has that name. Choose another.',
    'no-free-seat': 'Someone was quicker to that seat. Take another if one is free, or watch.',
    'already-seated': 'You have a seat already.',
    'not-seated': 'Only a player can do that. Take a seat first.',
    'not-away': 'They are still here, so the seat stays theirs.',
    'not-now': 'The room has moved on, so that can no longer be done.',
    'too-fast': 'That was too quick. Wait a moment, and try again.',
    malformed: 'The server did not understand that. Reload the page, and try again.',
  } satisfies Record<CommandRefusal, string>,

  rejoining: 'The connection is lost. This page joins again by itself.',
  update: 'Update',
  updating: 'Updating…',
};

export type Words = typeof english;
export const troubleText = translated(english, { 'zh-TW': chinese });
