import { counted } from '../../../../language/grammar';
import { translated } from '../../../../language/translated';
import type { Vocabulary } from '../../carbon/words/vocabulary';
import { vocabulary as chineseVocabulary, powerOn as chinese } from './table.zh-TW';

const vocabulary: Vocabulary = {
  block: 'cube',
  fuels: {
    gas: {
      name: 'Gas resource',
      shortName: 'Gas',
      inSentence: 'a gas resource',
      gist: 'Resource',
      rules: 'Discard it to run a gas plant, or as any card in a payment. It cannot be played.',
    },
    nuclear: {
      name: 'Uranium or waste',
      shortName: 'Uranium',
      inSentence: 'a uranium or waste card',
      gist: 'or waste',
      rules:
        'Discard it as uranium, as a waste disposal facility, or as any card. It cannot be played.',
    },
  },
  fuel: 'A resource',
  fuelCards: (source, cards) =>
    counted(cards, source === 'nuclear' ? 'uranium or waste card' : `${source} resource`),
  ownPrice: (source, { fuel, any }) =>
    source === 'nuclear' && fuel === 1
      ? `1 uranium (or any ${any} cards) and 1 waste facility`
      : null,
  fuelShort: (source, needed, held) =>
    source === 'nuclear'
      ? `Each plant needs a waste disposal facility, and no other card can stand in. This takes ${counted(needed, 'uranium or waste card')}: you are ${needed - held} short.`
      : `This takes ${counted(needed, `${source} resource`)}: you are ${needed - held} short.`,
  alreadyRun: (kind) => `Each plant runs once a turn, and all your ${kind} plants have run.`,
  penalty: ', at the cost of a turn',
  spared: ', and kept the next turn',
};

export const powerOnWords = translated(vocabulary, { 'zh-TW': chineseVocabulary });

const english = {
  tie: 'Level on stars, so the victory is shared.',
  lastCities: (cities: number) =>
    cities === 1 ? 'The next city won ends the game' : `${cities} more cities won end the game`,

  conversion: {
    title: 'Energy conversion',
    resources: { coal: 'Coal', gas: 'Gas', uranium: 'Uranium', waste: 'Waste' },
    standIns: (cards: number) => (cards === 0 ? 'no stand-in' : `any ${cards}`),
  },
};

export type Words = typeof english;
export const powerOnText = translated(english, { 'zh-TW': chinese });
