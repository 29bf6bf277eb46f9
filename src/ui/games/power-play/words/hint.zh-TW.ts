import type { Words } from './hint';

export const hint: Words = (why, location) => {
  const reason = {
    'only-move': '你只能這麼做',
    'enough-agents': '幹員夠多，保留吧',
    'too-few-agents': '幹員太少，重抽吧',
    'best-target': '用在這裡效果最大',
    'least-missed': '這是你最用不到的牌',
    'worth-a-response': '這值得回應',
    'not-worth-a-response': '現在回應的好處太小',
    'saves-cards': '你的牌值得留到之後再用',
    'nothing-to-gain': '看不出有更好的做法',
    'gains-edge': '這能讓你的局面更好',
    'takes-point': `這能拿下${location}的分數`,
    'denies-point': `這能讓對手拿不到${location}的分數`,
    'takes-lead': `這能讓你在${location}的戰力最高`,
    'quest-ready': `在${location}，它的目標已經達成`,
    'quest-begun': `這能在${location}展開一項任務`,
    'kills-rival': `這能削弱${location}的對手`,
    'clears-slot': `這能消滅${location}的生物`,
    'builds-up': `這能增強你在${location}的戰力`,
  }[why];
  return `提示：${reason}。`;
};
