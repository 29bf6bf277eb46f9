import { listed } from '../../../../language/grammar.zh-TW';
import type { ActionCard } from '../../../../rules/carbon/cards';
import { blocks, cityName, plants, quoted } from './cards.zh-TW';
import type { Words } from './log';

export const carbonLog: Words = (event, seats, words, showsStars) => {
  const named = (card: ActionCard) => quoted(card, words);
  const who = (seat: number) => seats[seat]!.name;
  switch (event.type) {
    case 'game-started':
      return `${who(event.first)}是起始玩家。`;
    case 'turn-started':
      return `第 ${event.round} 輪：${who(event.seat)}`;
    case 'turn-missed':
      return `${who(event.seat)}因為弄倒了塔，暫停一回合。`;
    case 'cards-drawn':
      return `${who(event.seat)}抽了${event.cards ? listed(event.cards.map(named)) : ` ${event.count} 張牌`}。`;
    case 'deck-reshuffled':
      return '棄牌堆洗成了新的牌庫。';
    case 'card-taken':
      return `${who(event.seat)}${event.free ? '免費' : ''}拿了${named(event.card)}。`;
    case 'reward-declined':
      return `${who(event.seat)}放棄了免費的牌。`;
    case 'plant-built':
      return `${who(event.seat)}興建了${event.from === 'supply' ? '供應區的' : ''}${named(event.card)}。`;
    case 'plant-returned':
      return `${who(event.seat)}只好把${named(event.card)}收回手上。`;
    case 'event-played':
      return `${who(event.seat)}打出了${named(event.card)}。`;
    case 'demand-lowered':
      return `${cityName(event.city)}的需求降為 ${event.demand}。`;
    case 'carbon-captured':
      return `捕捉碳排省下了 ${blocks(event.blocks, words)}。`;
    case 'rival-audited':
      return `${who(event.seat)}稽查了${who(event.rival)}：下回合要疊 ${blocks(event.blocks, words)}。`;
    case 'rival-taxed':
      return `${who(event.seat)}向${who(event.rival)}課稅${event.discards > 0 ? `：下回合要棄 ${event.discards} 張牌` : '，但對方已經沒有牌可棄'}。`;
    case 'energy-purchased':
      return `${who(event.seat)}向${who(event.rival)}買了 ${event.energy} 點電力。`;
    case 'energy-gained':
      return `${who(event.seat)}獲得了 ${event.energy} 點電力。`;
    case 'activation-started':
      return `${who(event.seat)}啟動了 ${plants(event.source, event.plants)}。`;
    case 'card-paid':
      return `${who(event.seat)}支付了${named(event.card)}。`;
    case 'plants-activated':
      return `${who(event.seat)}用 ${plants(event.source, event.plants)}產生了 ${event.energy} 點電力。`;
    case 'table-bumped':
      return event.seat === null ? '桌子被撞了一下。' : `${who(event.seat)}撞到了桌子。`;
    case 'tower-collapsed':
      return event.seat === null
        ? `塔在第 ${event.height} 層倒塌了。`
        : `${who(event.seat)}在第 ${event.height} 層把塔弄倒了${event.insured ? '' : words.penalty}。`;
    case 'insurance-paid':
      return `${who(event.seat)}獲得了保險理賠${words.spared}。`;
    case 'tower-cut':
      return `${words.block}用完了，所以把塔拆到剩 ${event.height} 層。`;
    case 'card-discarded':
      return `${who(event.seat)}棄掉了${named(event.card)}。`;
    case 'discard-owed':
      return `${who(event.seat)}下回合要棄一張牌。`;
    case 'discards-wait-set':
      return `${who(event.seat)}${event.on ? '開啟' : '關閉'}了延後棄牌。`;
    case 'actions-passed':
      return `${who(event.seat)}放棄了剩下的 ${event.actions} 個行動。`;
    case 'actions-forfeited':
      return `${who(event.seat)}無事可做，失去了 ${event.actions} 個行動。`;
    case 'energy-counted':
      return event.energy > 0 ? `${who(event.seat)}有 ${event.energy} 點電力可用。` : null;
    case 'cities-won': {
      const stars = event.cities.reduce((sum, city) => sum + city.stars, 0);
      return `${who(event.seat)}供電給${listed(event.cities.map(cityName))}${showsStars ? `，獲得 ${stars} 顆星` : ''}。`;
    }
    case 'last-round':
      return '進入最後一輪。';
    case 'stalemate-warning':
      return '如果再一輪沒有人贏得城市或興建電廠，遊戲就會結束。';
    case 'game-over':
      if (event.result.winners.length === 0) return null;
      return `${listed(event.result.winners.map(who))}贏得了遊戲。`;
    case 'supply-refilled':
    case 'cities-dealt':
    case 'discards-turned-up':
    case 'blocks-required':
    case 'block-stacked':
    case 'tower-rebuilt':
    case 'events-discarded':
      return null;
  }
};
