import { translated } from '../../../language/translated';
import { lobby as chinese } from './lobby.zh-TW';

const LIST = new Intl.ListFormat('en-GB');
const DAY = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'long' });

const english = {
  open: {
    title: 'Open a room',
    about:
      'Each person plays on a device of their own. They join by a link or a code, with just a name.',
    seats: (people: number, bots: number): string =>
      people === 0
        ? 'A room needs a seat for a person'
        : `${people === 1 ? 'A seat for 1 person' : `Seats for ${people} people`}${bots === 0 ? '' : bots === 1 ? ', and 1 bot' : `, and ${bots} bots`}`,
    offer: (bot: string) => ({
      name: `Offer ${bot}’s seat to a person`,
      about: 'If nobody takes it, a regular bot does.',
    }),
    hints: { name: 'Allow hints', about: 'Anyone may ask for the expert’s move.' },
    open: 'Open the room',
  },

  join: {
    code: 'Room code',
    join: 'Join',
    type: 'Type a code',
    toOpen: 'To open a room of your own, choose New game, and then Play on separate devices.',
  },

  terms: {
    quick: 'Quick game',
    tower: (preset: string) => `Tower: ${preset}`,
    hints: 'Hints allowed',
    noHints: 'No hints',
    watchers: (screens: number) => `${screens} watching`,
  },

  seats: {
    title: 'Seats',
    you: 'You',
    here: 'Here',
    away: 'Away',
    freeSeat: 'Free seat',
    free: 'A bot takes it if nobody does',
    starts: 'Starts',
    helped: 'With help',
    standUp: 'Give up my seat',
    freeOf: (name: string) => `Free the seat of ${name}`,
  },

  sit: {
    name: 'Your name',
    sit: 'Take a seat',
    as: (name: string) => `Sit as ${name}`,
    seat: 'Your seat',
    numbered: (seat: number) => `Seat ${seat + 1}`,
  },

  start: (free: number): string =>
    free === 0
      ? 'Start game'
      : `Start now, with ${free === 1 ? 'a bot' : `${free} bots`} filling in`,
  waiting: 'You have a seat. Once the game starts, nobody else can take one.',
  allSeated: 'Every seat is taken. Any player can start the game.',
  full: 'Every seat is taken. You can still watch.',
  beScreen: 'Be the shared screen',
  openScreen: 'Shared screen in a new tab',
  aboutScreen:
    'This is the shared screen. It shows the table and the tower, and nobody’s cards. Any player can start the game from their own device.',
  playHere: 'Play on this screen',
  joinAsAnother: 'Join as someone else',
  notKept:
    'This browser will not store your seat. Choose Move my seat, and keep that link, or closing this tab will lose it.',
  staleLink:
    'That private link holds no seat in this room. It may be cut short, or the seat was given up.',
  late: {
    title: 'This game has begun',
    about:
      'Its seats are fixed. If one is yours, choose Move my seat under Pause on the device that has it.',
    watch: 'Watch',
  },

  links: {
    invite: 'Invite the others',
    inviteWatchers: 'Invite people to watch',
    ofRoom: (code: string) => `Room ${code}`,
    invitation: 'Link to this room',
    qr: 'QR code of the link',
    copy: 'Copy',
    copied: 'Copied.',
    copyByHand: 'This browser will not copy it for you. The link is selected: copy it from there.',
    otherAddress: 'If it does not open, try another address',
    toJoin: (address: string) => `Or they go to ${address} and type the code under Join a room.`,
    expiry: (days: number) => `A room is deleted after ${days} days without a visit.`,
    onlyHere: {
      title: 'Other devices cannot reach this room yet',
      about:
        'With this computer on their network, stop the server and start it again in one of these ways. The room is kept, and a QR code appears here.',
    },
    move: 'Move my seat',
    aboutMoving:
      'Open this on your other device. It takes over your seat, and this one closes. Keep it to yourself: whoever has it can see your cards and play for you.',
    private: 'Private link to your seat',
  },

  shelf: {
    title: 'Your rooms',
    asking: 'Asking the server…',
    noAnswer: 'The server does not answer',
    notBegun: 'Waiting to start',
    over: 'Game over: see who won',
    botsTurn: 'A bot plays when someone is there',
    yourTurn: (name: string) => `Your turn, ${name}`,
    waitingFor: (names: readonly string[]) => `Waiting for ${LIST.format(names)}`,
    players: (names: readonly string[]) => LIST.format(names),
    keptUntil: (time: number) => `Kept until ${DAY.format(time)}`,
    remove: (code: string) => `Take room ${code} off the shelf`,
    aboutRemoving: 'The room goes on, and its link or its code still leads you back.',
    removeIt: 'Take it off',
  },
};

export type Words = typeof english;
export const lobbyText = translated(english, { 'zh-TW': chinese });
