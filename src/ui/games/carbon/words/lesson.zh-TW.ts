import { chance } from '../../../../language/grammar.zh-TW';
import { cityName, quoted } from './cards.zh-TW';
import type { Words } from './lesson';

export const lesson: Words = {
  played: '實際',
  better: '更好',
  aimed(order, move, { view, seats, words }) {
    if (move.type !== 'play-event' || !move.target) return order;
    const { target } = move;
    switch (target.kind) {
      case 'city':
        return `對${cityName(view.cityRow.find(({ id }) => id === target.city)!)}${order}`;
      case 'rival':
        return `對${seats[target.rival]!.name}${order}`;
      case 'plant':
        return `${order}，興建${quoted(
          view.supply.find(({ id }) => id === target.card)!,
          words,
        )}`;
    }
  },
  sentence: (order, reason) => (reason ? `${order}：${reason}。` : `${order}。`),
  rest: (orders) => `接著${orders.join('，再')}。`,
  safer: '這樣塔倒塌的機會小得多',
  moreStars: '這樣本回合能贏得更多星',
  keepsMore: '這樣能替之後的回合留下更好的牌與電廠',
  upshot: ({ stars, fall }) =>
    `這樣本回合${stars > 0 ? `能拿到 ${stars} 顆星` : '拿不到星'}${fall < 0.01 ? '' : `，風險 ${chance(fall)}`}。`,
};
