import type { Words } from './refusals';

export const refusals: Words = {
  'game-over': '遊戲已經結束。',
  'not-your-turn': '還沒輪到你。',
  'not-now': '得先決定別的事。',
  'not-in-hand': '那張牌不在你手上。',
  'wrong-card-type': '那張牌不能這樣打。',
  'no-such-location': '這局遊戲沒有那個地點。',
  'location-full': '那個地點沒有空位。',
  'not-an-enemy': '只能攻擊對手的幹員或生物。',
  'not-your-agent': '任務只能放在空位，或取代自己的幹員。',
  'one-quest-here': '你在那裡已經有一項任務了。',
  'stipulation-not-met': '現在不是打出那張牌的時機。',
  'no-target': '沒有可以作用的對象。',
  'not-an-option': '請從亮起的選項中選一個。',
  'rule-is-passive': '你的陣營能力隨時都有效。',
  'used-this-round': '你這一輪已經用過了。每輪一次是自訂規則。',
  'no-influence': '要在那裡有影響力才能使用。',
  'nothing-to-discard': '你沒有牌可以棄。',
  'must-pass': '你沒有牌可出，必須跳過。',
  'no-such-order': '無法下達那項指令。',
};
