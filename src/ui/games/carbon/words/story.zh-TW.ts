import { listed, percent } from '../../../../language/grammar.zh-TW';
import type { CityCard } from '../../../../rules/carbon/cards';
import { blocks, cityName } from './cards.zh-TW';
import type { Words } from './story';

const POWERS = {
  coal: '燃煤電廠',
  gas: '燃氣電廠',
  nuclear: '核能電廠',
  green: '陽光、風與水',
  bought: '對手的電廠',
  events: '事件',
};

const named = (cities: readonly CityCard[]) => listed(cities.map(cityName));

export const story: Words = {
  counting: '正在數星星……',
  holding: (stars, cities) =>
    cities.length === 0 ? '沒有城市' : `${stars} 顆星，來自${named(cities)}`,
  turningPoint(point, seats) {
    if (!point) return '領先者從頭到尾沒有換過。';
    const { seat, round, cities, behind, level } = point;
    const from = behind > 0 ? `在落後 ${behind} 顆星時` : '';
    const outcome = level ? '追成平手' : '從此一路領先';
    return `第 ${round} 輪，${seats[seat]!.name}${from}點亮了${named(cities)}，${outcome}。`;
  },
  tower({ collapses, tallest, greatestFall }, seats, words) {
    if (!greatestFall) {
      return tallest === 0
        ? `沒有人疊過任何${words.block}。`
        : `塔最高疊到 ${blocks(tallest, words)}，一次也沒倒。`;
    }
    const { seat, round, height } = greatestFall;
    const culprit = seat === null ? '撞桌震' : `${seats[seat]!.name}弄`;
    const which = collapses === 1 ? '塔只倒了一次，是' : `塔倒了 ${collapses} 次，最慘的是`;
    return `${which}在第 ${round} 輪，${culprit}倒了 ${blocks(height, words)}。`;
  },
  onStars({ name }, margin, main) {
    const won = `${name}以 ${margin} 顆星之差獲勝`;
    if (!main) return `${won}。`;
    return `${won}，致勝的電力有 ${percent(main.share)} 來自${POWERS[main.power]}。`;
  },
  onCollapse: ({ name }) => `對手弄倒了塔，遊戲立即結束，由${name}獲勝。`,
  onPlants: ({ name }, plants) => `星數相同，${name}以最多的 ${plants} 座電廠獲勝。`,
  shared: (winners, stars) =>
    `${listed(winners.map(({ name }) => name))}各得 ${stars} 顆星，難分高下。`,
  stalled: (victory) => `連續五輪毫無進展，遊戲就此結束。${victory}`,
};
