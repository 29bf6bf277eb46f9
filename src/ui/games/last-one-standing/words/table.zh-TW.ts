import type { Words } from './table';

const cards: Words['cards'] = {
  plain: { name: '一個積木', task: '疊一個積木。' },
  two: { name: '兩個積木', task: '疊兩個積木。' },
  upright: { name: '直立', task: '把積木立起來。' },
  clock: { name: '限時', task: '動作快！你一動就開始計時。' },
  wind: { name: '起風', task: '小心風吹。' },
  calm: { name: '無風', task: '手不會晃，慢慢來。' },
};

const log: Words['log'] = (event, seats) => {
  const { name } = seats['seat' in event ? event.seat : 0]!;
  switch (event.type) {
    case 'began':
      return null;
    case 'turn-started':
      return seats.length === 1 ? null : `第 ${event.round} 輪：輪到${name}。`;
    case 'drew':
      return `${name}翻到「${cards[event.card].name}」。`;
    case 'stood':
      return `${name}把塔疊到 ${event.height} 層。`;
    case 'fell':
      return `${name}在第 ${event.height} 層弄倒了塔，剩 ${event.lives[event.seat]} 顆心。`;
    case 'out':
      return `${name}出局了。`;
    case 'rebuilt':
      return `塔從 ${event.height} 層重新疊起。`;
    case 'ended':
      return {
        'last-standing': '只剩一位屹立不倒。',
        height: '塔疊到目標高度了。',
        'no-lives': '一顆心也不剩了。',
      }[event.ending];
  }
};

export const table: Words = {
  cards,
  lives: (count) => `${count} 顆心`,
  log,
  lifeLost: '少一顆心',
  howToPlay: '翻一張牌，然後疊積木。塔倒了就少一顆心。',
  climbed: (height, goal) => `目標 ${goal} 層，目前 ${height} 層`,

  asks: ({ name, isYou }, task) => (isYou ? task : `${name}：${task}`),
  draw: '請翻牌。',
  drawFor: ({ name, isYou }) => (isYou ? '翻牌' : `${name}翻牌`),
  draws: ({ name }) => `等待${name}翻牌。`,
  stacks: ({ name, isYou }) => (isYou ? '正在放你的積木。' : `${name}正在疊塔。`),
  howHigh: '你能疊多高？',
  toppled({ name }, form, left) {
    if (form !== 'versus') return `塔倒了！剩 ${left} 顆心。`;
    return left === 0 ? `${name}出局了。` : `${name}少了一顆心。`;
  },
  over: '遊戲結束。',

  drawHint: '把牌翻開，就知道要怎麼疊。',
  follow: '就這樣放',
  advice: {
    steady: '放在綠點上，讓塔更穩。',
    middle: '放在正中間。',
    nasty: '放偏一點，讓下一位更難疊。',
    upright: '把它立起來，讓下一位只有窄窄的頂可以放。',
  },

  outcome: {
    alone: (height) => `疊到 ${height} 層！`,
    reached: (height) => `${height} 層，成功了！`,
    missed: (height, goal) => `目標 ${goal} 層，疊到 ${height} 層。再試一次！`,
  },
  score: {
    headings: ['玩家', '心', '疊上', '弄倒'],
    tallest: (height) => `最高的塔有 ${height} 層。`,
    graph: { lives: '剩下的心', height: '高度' },
  },
};
