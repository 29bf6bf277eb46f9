import { translated } from '../../../language/translated';
import { lazyFields, type Box } from '../../kit/box';
import cover from './cover.svg?no-inline';

const english = {
  title: 'Last One Standing',
  blurb: 'Turn a card and stack. Topple the tower and you lose a life. No reading needed.',
  credit: 'Last One Standing is our own design.',
};

const chinese = {
  title: '屹立不倒',
  blurb: '翻牌、疊積木，弄倒塔就少一顆心。不識字也能玩。',
  credit: '「屹立不倒」是我們自行設計的。',
};

export const box: Box = {
  ...translated(english, { 'zh-TW': chinese }),
  cover,
  minutes: 5,
  handless: true,
  Fields: lazyFields(async () => (await import('./Fields')).Fields),
  open: async () => (await import('./screen')).screen,
  help: async () => (await import('./help')).help,
};
