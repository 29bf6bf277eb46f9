import { BLOCKS_IN_BOX } from '../../../../physics/units';
import { isolated } from '../../../kit/isolated';
import type { Words } from './players';

export const players: Words = {
  players: '玩家',
  hands: {
    title: '他們的手有多穩？',
    label: ({ name }) => `${name}的手`,
    answers: {
      learnt: (blocks) => `依實際表現（${blocks} 個積木）`,
      novice: () => '剛入門',
      regular: () => '熟練',
      expert: () => '非常穩',
      measured: () => '依練習時的測量',
    },
    measure: '不確定？來測量一下',
  },
  advice: {
    title: '我們的建議',
    harder: (preset) => `以「${isolated(preset)}」為基礎，晃動更大，桌面更軟。`,
    gentler: (preset) => `以「${isolated(preset)}」為基礎，晃動更小，桌面更穩。`,
    height: (blocks) =>
      blocks >= BLOCKS_IN_BOX ? '你們很可能把所有積木都疊上去。' : `塔可望疊到大約 ${blocks} 層。`,
    until: (help) => `（原本是${help}）`,
    play: (game) => `開始玩 ${game}`,
    remembered: '開始遊戲後，這些輔助也會用在之後的對局。',
  },
  tune: {
    title: '為這一桌調整',
    about: '電腦會用你們的手玩完整的對局，直到塔倒塌的次數符合你的期望。',
    target: (count) => `每局倒塌 ${count} 次`,
    fewer: '少倒一次',
    more: '多倒一次',
    adjust: '要調整什麼',
    adjustable: { tower: '調整塔', help: '調整輔助' },
    start: '開始調整',
    searching: (games) => `尋找中：已玩 ${games} 局`,
    checking: (games, of) => `驗證中：另外的 ${of} 局已玩 ${games} 局`,
    stopped: '已停止調整，設定沒有任何改變。',
    presetName: (count) => `調整為倒塌 ${count} 次`,
    outcomes: {
      reached: () => '找到了。',
      'out-of-reach': (target) => `達不到 ${target} 次的目標。`,
      missed: (target) => `沒有命中 ${target} 次的目標。`,
    },
    checked: (mean, games) =>
      `用上面的設定另外玩了 ${games} 局，平均每局倒塌 ${mean.toFixed(1)} 次。`,
    outOfReach: {
      tower: {
        tooFew: '晃動和桌面已經調到最難了。試試減少輔助。',
        tooMany: '晃動和桌面已經調到最簡單了。試試增加輔助。',
      },
      help: {
        tooFew: '這已經是完全沒有輔助的結果。請改為調整塔。',
        tooMany: '這已經是輔助全開的結果。請改為調整塔。',
      },
    },
    missed: {
      tower: '搜尋可能被運氣誤導了，請再調整一次。',
      help: '輔助是分級的，這已是最接近的一級。調整塔可以更精細。',
    },
  },
  details: {
    title: '詳細資料',
    gist: (deck, quick) => [deck && isolated(deck), quick && '快速遊戲'].filter(Boolean).join('，'),
    preset: '起始難度',
    anyPreset: '建議的難度',
    standIn: '玩家的打法',
    standIns: { regular: '謹慎', casual: '莽撞' },
    evenOut: { name: '拉平差距', about: '建議輔助，取代每個人目前的設定。' },
    height: '預期層數',
    interval: ({ low, high }) =>
      `每局平均倒塌次數的 95% 信賴區間是 ${Math.max(0, low).toFixed(1)} 到 ${high.toFixed(1)}。`,
    method:
      '這些都來自模擬手，每個人的牌則由電腦代打，所以僅供參考。莽撞的玩家弄倒塔的次數多得多。',
    undo: '取消這次調整',
    towerLab: '在疊塔實驗室開啟',
    gameLab: '在對局實驗室比較',
  },
};
