import { listed } from '../../../../language/grammar.zh-TW';
import { blocks, cityName, plant, plants, quoted } from './cards.zh-TW';
import type { Words } from './hint';
import { table } from './table.zh-TW';

type Hinted = Parameters<Words['given']>;

function hintedMove(...[{ move }, { view, words }]: Hinted): string {
  if (move.type === 'activate') return `啟動 ${plants(move.source, move.plants)}`;
  if (move.type === 'decline') return '放棄免費的牌';
  if (move.type === 'pass') return table.prompt.pass;
  if (move.type === 'set-discards-wait') {
    return table.prompt[move.on ? 'letDiscardsWait' : 'stopDiscardsWaiting'].name;
  }
  if (move.type === 'claim-cities') {
    return table.panel.claimTitle(
      view.cityRow.filter(({ id }) => move.cities.includes(id)).map(cityName),
    );
  }
  const verbs = { take: '拿', build: '興建', 'play-event': '打出', pay: '支付', discard: '棄掉' };
  const card = [...view.hand, ...view.supply].find(({ id }) => id === move.card)!;
  return `${verbs[move.type]}${quoted(card, words)}`;
}

function atRisk({ chance }: { readonly chance: number }): string {
  return chance > 0.99 ? '' : `，風險 ${table.percent(1 - chance)}`;
}

function hintedReason(...[{ reason }, { seats, words }]: Hinted): string {
  switch (reason.why) {
    case 'reaches-cities':
      return `這樣本回合就能拿下${listed(reason.cities.map(cityName))}${atRisk(reason)}`;
    case 'breaks-tie':
      return `遊戲結束時星數相同，多一座電廠就有差別${atRisk(reason)}`;
    case 'saves-blocks':
      return `這樣本回合可以少疊 ${blocks(reason.blocks, words)}`;
    case 'adds-plant':
      return `多一座${plant(reason.source)}，之後的回合更容易贏得城市`;
    case 'stocks-fuel':
      return `啟動${plant(reason.fuel)}時會用到它`;
    case 'denies-fuel':
      return `${seats[reason.rival]!.name}需要它來啟動${plant(reason.fuel)}`;
    case 'keeps-event':
      return '它值得留到之後的回合';
    case 'stocks-cards':
      return '多的牌可以用來支付啟動電廠的費用';
    case 'insures':
      return `這回合還要疊塔，保險能減輕倒塌的損失${atRisk(reason)}`;
    case 'slows-rival':
      return `${seats[reason.rival]!.name}的城市比你多，這樣能拖慢對方`;
    case 'raises-tower':
      return `留一座 ${reason.height} 層的塔給下一位玩家${atRisk(reason)}`;
    case 'least-harm':
      return '現在做什麼都沒多少好處，這樣損失最小';
    case 'least-missed':
      return '這是你最用不到的牌';
    case 'most-stars':
      return `沒有別的選法能超過 ${reason.stars} 顆星`;
    case 'delays-end':
      return '再多拿，遊戲就會在對手領先時結束';
  }
}

export const hint: Words = {
  move: hintedMove,
  reason: hintedReason,
  given: (...hinted) => `${hintedMove(...hinted)}：${hintedReason(...hinted)}。`,
};
