import { NO_STORAGE } from '../../../language/grammar.zh-TW';
import type { Words } from './people';

const NO_GAMES = '還沒玩過';

export const people: Words = {
  whoIsPlaying: '誰要玩？',
  addYours: '加入你的成員',
  welcome:
    '誰會在這裡玩？給每個人一個名字、一種顏色和一隻動物。這部裝置就會記住他們的輔助、學會他們的手感，並記下誰贏過誰。',
  newPerson: '新成員',
  standings: '排行榜',
  again: (title) => `再玩一局 ${title}`,
  notStored: `${NO_STORAGE}，這項變更只會保留到頁面關閉為止。`,
  wins: (wins, games) => (games > 0 ? `${wins} 勝` : NO_GAMES),
  record: (wins, games) => (games > 0 ? `${games} 局 ${wins} 勝` : NO_GAMES),
  titles: {
    champion: () => '冠軍',
    tallest: ({ tallest }) => `最高的塔：${tallest} 層`,
    steadiest: () => '最穩的手',
    collapses: ({ collapses }) => `倒塌最多：${collapses} 次`,
  },
  rivalries: {
    title: '誰贏過誰',
    about: '各自名次領先的次數。',
    score: (one, ahead, other, behind) => `${one} ${ahead} 次，${other} ${behind} 次`,
  },
  offer: {
    title: '讓比賽更接近',
    why: (leader, trailer, games) =>
      `${leader}已經連續 ${games} 局疊塔遊戲贏過${trailer}。要拉近差距嗎？`,
    take: (name, help) => `${name}改為「${help}」`,
    decline: '維持原樣',
    taken: (name, help) => `從下一局起，${name}改為「${help}」。`,
    declined: '一切維持原樣。',
  },
  person: {
    name: '名字',
    nameless: '請先輸入名字。',
    nameTaken: (name) => `已經有${name}了。請換個名字，或合併兩人。`,
    colour: '顏色',
    colours: {
      coral: '珊瑚紅',
      sky: '天藍',
      lilac: '淡紫',
      leaf: '綠色',
      gold: '金黃',
      rose: '粉紅',
      mint: '薄荷綠',
      stone: '灰色',
    },
    symbol: '動物',
    symbols: {
      cat: '貓',
      bird: '鳥',
      rabbit: '兔子',
      turtle: '烏龜',
      squirrel: '松鼠',
      mouse: '老鼠',
      dog: '狗',
      fish: '魚',
    },
    help: '輔助',
    learnt: (blocks) =>
      blocks > 0
        ? `顯示的風險依照本人的手感計算，學自最近的 ${blocks} 個積木。`
        : '遊戲會在疊塔時學會本人的手感，並顯示專屬的風險。',
    save: '儲存',
  },
  merge: {
    open: '合併',
    sameAs: (name) => `${name}其實就是`,
    choose: '請選擇…',
    about: (name) => `對方會得到兩人的戰績，「${name}」這個名字會消失。存檔維持原樣。`,
    confirm: '永久合併',
  },
  delete: {
    open: '刪除',
    about: (name) => `${name}會離開排行榜，還原備份也不會回來。存檔維持原樣，其他人的勝場不變。`,
    confirm: '永久刪除',
  },
};
