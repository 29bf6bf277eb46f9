import { plant, SOURCES } from './cards.zh-TW';
import type { Words } from './refusals';

export const refusal: Words = (refused, seats, words) => {
  switch (refused.reason) {
    case 'game-over':
      return '遊戲已經結束。';
    case 'not-your-decision':
      return `請等${seats[refused.decider]!.name}完成。`;
    case 'wrong-step':
      return {
        action: '請先執行下一個行動。',
        paying: '請先付完啟動電廠的費用。',
        reward: '請先從供應區拿免費的牌，或是放棄。',
        stacking: '要先把塔疊完。',
        discarding: '請先棄一張手牌。',
        cities: '你的行動已經結束。',
      }[refused.step];
    case 'actions-compulsory':
      return '這個遊戲的三個行動都必須用完。';
    case 'already-set':
      return '目前就是這樣設定的。';
    case 'not-in-supply':
      return '那張牌已經不在供應區了。';
    case 'not-in-hand':
      return '那張牌不在你手上。';
    case 'hand-full':
      return `你的手牌已達 ${refused.limit} 張的上限。請先打出或用掉一張。`;
    case 'resource-not-playable':
      return `${words.fuel}不能打出，要在啟動電廠時支付。`;
    case 'not-a-plant':
      return '只有電廠可以興建。';
    case 'not-an-event':
      return '那張牌不是事件。';
    case 'wrong-target':
      return '這個事件不能指定那個目標。';
    case 'no-city-in-row':
      return '已經沒有城市可選了。';
    case 'no-plant-in-supply':
      return '供應區沒有電廠。';
    case 'rival-not-ahead':
      return `${seats[refused.rival]!.name}的城市沒有比你多。`;
    case 'rival-has-no-plants':
      return `${seats[refused.rival]!.name}沒有電廠，無電可買。`;
    case 'no-plants':
      return `你還沒有興建${plant(refused.source)}。`;
    case 'already-activated':
      return words.alreadyRun(SOURCES[refused.source]);
    case 'wrong-plant-count':
      return `你最多只能啟動 ${refused.most} 座電廠。`;
    case 'no-such-price':
      return '這些電廠用不了那麼多張牌。';
    case 'not-enough-fuel':
      return words.fuelShort(refused.source, refused.needed, refused.held);
    case 'not-enough-cards':
      return `需要 ${refused.needed} 張牌，你還差 ${refused.needed - refused.held} 張。`;
    case 'fuel-owed':
      return `下一張必須是${words.fuels[refused.source === 'gas' ? 'gas' : 'nuclear'].inSentence}。`;
    case 'city-not-in-row':
      return '那座城市已經不在城市列了。';
    case 'not-enough-energy':
      return `這些城市需要 ${refused.needed} 點電力，你只有 ${refused.energy} 點。`;
  }
};
