import { translated } from '../../../../language/translated';
import { box as chinese } from './box.zh-TW';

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

export type Words = typeof english;
export const boxText = translated(english, { 'zh-TW': chinese });
