import { translated } from '../../../language/translated';
import { handOver as chinese } from './hand-over.zh-TW';

const english = {
  title: (name: string) => `Pass to ${name}`,
  about: 'Everyone else, look away.',
  take: (name: string) => `I am ${name}`,
  reveal: (name: string) => `I am ${name}: show my cards`,
  carryOn: (name: string) => `${name} plays on`,
  overTo: (name: string) => `Over to ${name}`,
};

export type Words = typeof english;
export const handOverText = translated(english, { 'zh-TW': chinese });
