import { BLOCKS } from '../../../../language/grammar.zh-TW';
import { FUELS, fuelWords } from '../../carbon/words/cards.zh-TW';
import type { Vocabulary } from '../../carbon/words/vocabulary';
import type { Words } from './table';

export const vocabulary: Vocabulary = {
  block: BLOCKS.hex,
  fuels: { gas: fuelWords('gas'), nuclear: fuelWords('nuclear') },
  fuel: '燃料牌',
  fuelCards: (source, count) => `${count} 張${FUELS[source]}`,
  fuelShort: (source, needed, held) =>
    `需要 ${needed} 張${FUELS[source]}，你還差 ${needed - held} 張。`,
  alreadyRun: (kind) => `你的${kind}電廠本回合已經啟動過了。`,
  penalty: '',
  spared: '',
};

export const powerFailure: Words = {
  wonOnPlants: '星數相同，由電廠最多的人獲勝。',
  sharedWin: '星數與電廠數都相同，共享勝利。',
};
