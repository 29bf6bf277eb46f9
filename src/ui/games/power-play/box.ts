import { translated } from '../../../language/translated';
import { lazyFields, type Box } from '../../kit/box';
import cover from './cover.svg?no-inline';

const english = {
  title: 'Power Play',
  blurb:
    'The last tower has fallen. Lead a faction, and send in agents, quests and dirty tricks to rule the ruins of the grid.',
  credit:
    'An unofficial edition of the rules of Fallout: Power Play (Resurrectionist Games and Modiphius, 2026). Its rulebook lists no cards, so the setting, the factions, the locations, every card, the wording and all the art are our own.',
  choicesWait: {
    name: 'Standing orders',
    about: 'Everyone’s responses play themselves, on secret orders, so the screen is passed less.',
  },
};

const chinese = {
  title: '廢墟爭霸',
  blurb: '最後一座塔倒了。率領一個陣營，派出幹員、完成任務、使出奇招，主宰電網的殘骸。',
  credit:
    '採用《Fallout: Power Play》（Resurrectionist Games 與 Modiphius，2026）規則的非官方版本。該規則書未列出卡牌，因此背景、陣營、地點、每一張牌、文字與所有美術，都是我們的創作。',
  choicesWait: {
    name: '常備指令',
    about: '所有人的回應都會依照各自的祕密指令自動打出，不必為此傳遞螢幕。',
  },
};

export const box: Box = {
  ...translated(english, { 'zh-TW': chinese }),
  cover,
  minutes: 30,
  Fields: lazyFields(async () => (await import('./set-up/FactionFields')).FactionFields),
  open: async () => (await import('./screen')).screen,
  help: async () => (await import('./help/help')).help,
  guide: async () => (await import('./guide/guide')).guide,
};
