import type { OfferedBot } from '../../../games/catalogue';
import type { HandLevel } from '../../../hands/hand';
import { translated } from '../../../language/translated';
import { setUp as chinese } from './set-up.zh-TW';

const english = {
  seats: 'Players',
  name: (seat: number) => `Name of player ${seat + 1}`,
  player: (seat: number) => `Player ${seat + 1} is`,
  remove: (seat: number) => `Remove player ${seat + 1}`,
  add: 'Add a player',
  guest: 'Guest',
  aboutNames: 'A name typed here is remembered, with its wins. A guest leaves nothing behind.',
  bots: {
    novice: 'A novice knows the rules, and little more.',
    learner: 'A learner has a plan, but is greedy and misses cities.',
    casual: 'A casual player is sensible, with a slip now and then.',
    regular: 'A regular makes the most of each turn.',
    expert: 'An expert looks ahead, and watches its rivals.',
  } satisfies Record<OfferedBot, string>,
  bot: {
    style: (seat: number) => `Style of player ${seat + 1}`,
    inTurn: 'Each rival in turn',
    noStyle: 'No style',
    hand: (seat: number) => `Hand of player ${seat + 1}`,
    ownHand: 'Stacks at its level',
    hands: {
      novice: 'Stacks like a novice',
      regular: 'Stacks like a regular',
      expert: 'Stacks like an expert',
    } satisfies Record<HandLevel, string>,
  },
  first: 'Who starts',
  byLot: 'By lot',
  openHands: {
    name: 'Open hands',
    about: 'No curtain, and no secrets: just pass the screen on.',
  },
  tower: 'Tower',
  gentler: 'Gentler',
  harder: 'Harder',
  start: 'Start game',
  inRoom: 'Play on separate devices',
};

export type Words = typeof english;
export const setUpText = translated(english, { 'zh-TW': chinese });
