import { translated } from '../../../../language/translated';
import type { Vocabulary } from '../../carbon/words/vocabulary';
import { vocabulary as chineseVocabulary, powerFailure as chinese } from './table.zh-TW';

const fuelWords = (name: string) => ({
  name: `${name} fuel`,
  shortName: name,
  inSentence: `${name.toLowerCase()} fuel`,
  gist: 'Fuel',
  rules: `Discard it towards running a ${name.toLowerCase()} plant, or as any card in a payment. It cannot be played.`,
});

const vocabulary: Vocabulary = {
  block: 'block',
  fuels: { gas: fuelWords('Gas'), nuclear: fuelWords('Nuclear') },
  fuel: 'Fuel',
  fuelCards: (source, cards) => `${cards} ${source} fuel`,
  fuelShort: (source, needed, held) =>
    `This takes ${needed} ${source} fuel: you are ${needed - held} short.`,
  alreadyRun: (kind) => `Your ${kind} plants have already run this turn.`,
  penalty: '',
  spared: '',
};

export const powerFailureWords = translated(vocabulary, { 'zh-TW': chineseVocabulary });

const english = {
  wonOnPlants: 'Level on stars, so the most plants built decides.',
  sharedWin: 'Level on stars and on plants, so the victory is shared.',
};

export type Words = typeof english;
export const powerFailureText = translated(english, { 'zh-TW': chinese });
