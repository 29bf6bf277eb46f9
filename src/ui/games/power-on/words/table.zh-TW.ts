import { BLOCKS } from '../../../../language/grammar.zh-TW';
import { FUELS, fuelWords } from '../../carbon/words/cards.zh-TW';
import type { Vocabulary } from '../../carbon/words/vocabulary';
import type { Words } from './table';

export const vocabulary: Vocabulary = {
  block: BLOCKS.cube,
  fuels: {
    gas: { ...fuelWords('gas'), gist: '資源' },
    nuclear: {
      name: '鈾或處置場',
      shortName: '鈾',
      inSentence: '「鈾或處置場」',
      gist: '或處置場',
      rules: '棄掉它，當作鈾、核廢處置場或任意牌。這張牌不能打出。',
    },
  },
  fuel: '資源牌',
  fuelCards: (source, count) =>
    `${count} 張${source === 'nuclear' ? '「鈾或處置場」' : FUELS[source]}`,
  ownPrice: (source, { fuel, any }) =>
    source === 'nuclear' && fuel === 1 ? `1 張鈾（或任意 ${any} 張牌）和 1 張核廢處置場` : null,
  fuelShort: (source, needed, held) =>
    `${source === 'nuclear' ? '每座電廠都要有核廢處置場，不能用別的牌代替。' : ''}需要 ${vocabulary.fuelCards(source, needed)}，你還差 ${needed - held} 張。`,
  alreadyRun: (kind) => `每座電廠每回合只能啟動一次，你的${kind}電廠都啟動過了。`,
  penalty: '，必須暫停一回合',
  spared: '，不必暫停回合',
};

export const powerOn: Words = {
  tie: '星數相同，共享勝利。',
  lastCities: (cities) => `再有 ${cities} 座城市被贏走，遊戲就結束`,
  conversion: {
    title: '能源轉換',
    resources: { coal: '煤炭', gas: '天然氣', uranium: '鈾', waste: '處置場' },
    standIns: (count) => (count === 0 ? '不可代替' : `任意 ${count} 張`),
  },
};
