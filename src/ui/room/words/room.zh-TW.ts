import { listed } from '../../../language/grammar.zh-TW';
import type { Words } from './room';

export const room: Words = {
  title: {
    yours: '● 輪到你了',
    waiting: (names) => `等待${listed(names)}`,
    offline: '重新連線中',
    over: '遊戲結束',
  },
  menu: {
    title: '選單',
    resume: '回到牌桌',
    about: '選單開著時，遊戲仍會繼續。離開後座位會保留，房間也會留在遊戲架上。',
    aboutWatching: '選單開著時，遊戲仍會繼續。這個畫面只能觀看。',
  },
  bar: '房間',
  people: '誰在這裡',
  statuses: { here: '在場', away: '暫離', covered: '電腦代打', ready: '準備好了' },
  away: (name) => `${name}暫時離開了。`,
  slow: (name) => `${name}想了好一陣子。`,
  cover: '讓電腦代打',
  coverFor: ({ isYou, name }) => `讓電腦代打：${isYou ? '我' : name}的座位`,
  aboutCover: '電腦會代打到座位的主人回來，或收回座位為止。',
  youAreCovered: '電腦正在替你玩。',
  reclaim: '收回座位',
  reactions: {
    title: '表達心情',
    label: '大家的心情',
    words: {
      hello: '你好！',
      'well-done': '漂亮！',
      oops: '哎呀！',
      gasp: '哇！',
      hurry: '換你囉！',
      'good-game': '好比賽！',
    },
  },
  lastGame: {
    missed: '你不在時，新的一局開始了。',
    open: '看上一局',
    about: '這是房間的上一局，新的一局已經開始。',
    yourMove: '新的一局輪到你了。',
    back: '回到新的一局',
  },
  rematch: {
    about: '在場的人都同意後，就會再來一局。',
    ready: (names) => `${listed(names)}想再來一局。`,
    awaits: (names) => `你準備好了，正在等待${listed(names)}。`,
  },
};
