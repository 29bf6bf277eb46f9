import { translated } from '../../../../language/translated';
import { map as chinese } from './map.zh-TW';

const english = {
  leave: 'Back to the shelf',
  count: (won: number, of: number) => `${won} of ${of} medals`,
  board: 'The challenges, from the easiest',
  stop: (number: number, title: string, kind: string, best: string | undefined) =>
    `${number}. ${title}. ${kind}. ${best ?? 'No medal yet'}.`,
  skip: 'Play them in any order.',
  play: 'Play',
  carryOn: 'Carry on',
};

export type Words = typeof english;
export const mapText = translated(english, { 'zh-TW': chinese });
