import { listed } from '../../../../language/grammar.zh-TW';
import type { Origin } from '../../../../rules/power-play/state';
import { PLAY_NAMES, withSign } from './cards.zh-TW';
import type { Words } from './log';

const playCard = ({ kind }: { readonly kind: Origin['source'] }) => `「${PLAY_NAMES[kind]}」`;

const PLAY_STEPS = {
  encounter: '一輪結束',
  effects: '檢查了任務與輪末效果。',
  influence: '檢查了戰力與影響力。',
  degradation: '檢查了無人看守的影響力。',
  victor: '檢查了分數。',
};

export const playLog: Words = (event, seats, isQuest) => {
  const who = (seat: number) => seats[seat]!.name;
  const card = 'card' in event ? playCard(event.card) : '';
  const place = 'location' in event && event.location ? PLAY_NAMES[event.location] : '';
  switch (event.type) {
    case 'game-began':
      return `${event.factions.map((faction, seat) => `${who(seat)}率領${PLAY_NAMES[faction]}`).join('，')}。`;
    case 'hand-chosen':
      return `${who(event.seat)}${event.mulligan ? '重抽' : '保留'}了起手牌。`;
    case 'round-began':
      return `第 ${event.round} 輪${event.last ? '，也是最後一輪' : ''}`;
    case 'last-round-announced':
      return `自訂規則：下一輪（第 ${event.round} 輪）是最後一輪。`;
    case 'responses-set':
      return `${who(event.seat)}${event.responses === 'orders' ? '開啟' : '關閉'}了常備指令。`;
    case 'turn-began':
      return `${who(event.seat)}的回合`;
    case 'passed':
      return `${who(event.seat)}${event.emptyHanded ? '沒有手牌，' : ''}跳過了。`;
    case 'cards-drawn':
      return `${who(event.seat)}抽了${event.cards ? listed(event.cards.map(playCard)) : ` ${event.count} 張牌`}。`;
    case 'discarded':
      return `${who(event.seat)}棄掉了${card}。`;
    case 'stolen':
      return `${who(event.seat)}從${who(event.from)}手上偷走了${card}。`;
    case 'salvaged':
      return `${who(event.seat)}從廢料堆拿了${card}。`;
    case 'deployment-announced': {
      const { seat, onto } = event;
      if (seat === null)
        return onto ? `${card}攻擊了${place}的${playCard(onto)}。` : `${card}來到了${place}。`;
      if (!onto) return `${who(seat)}把${card}部署到${place}。`;
      return `${who(seat)}用${card}${isQuest ? '取代' : '攻擊'}了${place}的${playCard(onto)}。`;
    }
    case 'deployed':
      return `${card}占據了${place}的一個格子。`;
    case 'attacked': {
      const { attack, defence, outcome } = event.result;
      const verb = { wins: '擊敗', 'both-die': '戰平', loses: '敗給' }[outcome];
      return `${playCard(event.attacker)}以 ${attack} 比 ${defence} ${verb}${playCard(event.defender)}。`;
    }
    case 'power-play-made':
      return `${who(event.seat)}打出了${card}。`;
    case 'cancelled':
      return `${card}被取消了。`;
    case 'rule-used':
      return `${who(event.seat)}使用了陣營能力。`;
    case 'location-used':
      return `${who(event.seat)}使用了${place}的能力。`;
    case 'killed':
      return `${place}的${card}被${isQuest ? '摧毀' : '消滅'}了。`;
    case 'retreated':
      return `${card}從${place}撤退了。`;
    case 'seized':
      return `${who(event.seat)}控制了${place}的${card}。`;
    case 'moved':
      return `${card}從${PLAY_NAMES[event.from]}移到了${PLAY_NAMES[event.to]}。`;
    case 'boosted':
      return `${card}本輪戰力 ${withSign(event.power)}。`;
    case 'radiation-changed':
      return `${place}的輻射${event.to > event.from ? '升' : '降'}到 ${event.to}。`;
    case 'influence-changed':
      return `${who(event.seat)}在${place}的影響力${event.to > event.from ? '升' : '降'}到 ${event.to}。`;
    case 'scored':
      return `${who(event.seat)}靠「${PLAY_NAMES[event.source]}」得 1 分，共 ${event.points} 分。`;
    case 'step-began':
      return PLAY_STEPS[event.step];
    case 'encounter-drawn':
      return `遭遇是${card}${place && `，地點在${place}`}。`;
    case 'quest-completed':
      return `${who(event.seat)}在${place}完成了${card}。`;
    case 'round-end-effect':
      return `${place}的${card}生效了。`;
    case 'game-over':
      return `${listed(event.winners.map(who))}以 ${Math.max(...event.points)} 分${event.winners.length > 1 ? '打成和局' : '獲勝'}。`;
  }
};
