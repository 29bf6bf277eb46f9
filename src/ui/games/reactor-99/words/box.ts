import { translated } from '../../../../language/translated';
import { box as chinese } from './box.zh-TW';

const english = {
  title: 'Reactor 99',
  blurb:
    'A woodland crew runs a reactor that must never pass 99. Play a card, raise the meter, and leave the next creature no room.',
  credit:
    'An unofficial edition of a variant of the traditional card game Ninety-Nine, whose rulebook names no title or author. The cards are that rulebook’s. The name, the wording and all the art are our own.',
};

export type Words = typeof english;
export const boxText = translated(english, { 'zh-TW': chinese });
