import type { GridHint } from '../../../../games/power-grid/bots/hint';
import { listed } from '../../../../language/grammar.zh-TW';
import { gridTokens, withStock } from './amounts.zh-TW';
import type { Words } from './hint';

function gridAdvice({ move }: GridHint, cities: readonly string[]): string {
  switch (move.type) {
    case 'choose':
      return `選 ${move.plant} 號電廠`;
    case 'bid':
      return `出價 ${move.amount} 元`;
    case 'bid-up-to':
      return `最多出到 ${move.amount} 元`;
    case 'pass':
      return '放棄';
    case 'scrap':
      return `拆除 ${move.plant} 號電廠`;
    case 'dump':
      return `捨棄 ${gridTokens(move.fuel, 1)}`;
    case 'buy':
      return withStock('買', move.fuel, '不買燃料');
    case 'build':
      return `連接${listed(cities)}`;
    case 'stop-building':
      return '不擴建';
    case 'fire':
      return move.plants.length > 0 ? `啟動 ${move.plants.join('、')} 號電廠` : '不啟動電廠';
  }
}

const GRID_HINT_REASONS: Readonly<Record<GridHint['reason']['why'], string>> = {
  'adds-capacity': '你的電廠將足夠供應更多城市',
  'saves-fuel': '它的燃料成本比要換掉的電廠低',
  'best-buy': '看來它對你最划算',
  'nothing-worth-buying': '錢用在別處更划算',
  'no-plant-affordable': '現貨市場沒有你買得起的電廠',
  'worth-bidding': '這座電廠對你值這個價',
  'too-dear': '再貴就不值得了',
  'cannot-outbid': '你付不起更高的價錢',
  'weakest-plant': '少了它的損失最小',
  'cheaper-fuel': '它買回來應該不會比較貴',
  'fuels-plants': '剛好夠你需要的電廠發電',
  'stocks-up': '燒不完的可以留著，也讓對手少一些可買',
  'has-fuel': '每座電廠都已經能啟動',
  'no-fuel-to-be-had': '市場上沒有你放得下又買得起的燃料',
  'needs-no-fuel': '這一輪多買並不划算',
  'good-home': '那裡的線路便宜，也有發展空間',
  'powers-city': '你能供電給更多城市',
  'claims-city': '雖然還無法多供電，但能比對手先占位置',
  'ends-game': '這會讓本輪成為最後一輪',
  'nothing-affordable': '沒有你負擔得起又有空位的城市',
  'delays-end': '再多一座城市，遊戲就會太早結束',
  'scores-no-more': '多一座城市也無法供電，而平手時要比資金',
  'saves-money': '把錢留著比較好',
  'best-firing': '這樣最划算',
  'nothing-to-fire': '你目前無法供電',
};

export const hint: Words = (given, cities) =>
  `${gridAdvice(given, cities)}：${GRID_HINT_REASONS[given.reason.why]}。`;
