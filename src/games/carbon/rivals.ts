import { translated } from '../../language/translated';

const english = {
  coal: 'Baron Soot',
  green: 'Fern',
  traps: 'Miss Teeter',
  nuclear: 'Dr Glow',
  events: 'Loophole',
  'big-cities': 'King Neon',
};

const chinese = {
  coal: '煤灰男爵',
  green: '小蕨',
  traps: '搖搖小姐',
  nuclear: '螢光博士',
  events: '漏洞仔',
  'big-cities': '霓虹大王',
};

/** The styles of the tower games' bots, as saves and links hold them, and who plays in each. */
export const RIVALS = translated(english, { 'zh-TW': chinese });

export type StyleId = keyof typeof RIVALS;
