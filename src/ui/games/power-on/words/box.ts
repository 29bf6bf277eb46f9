import { translated } from '../../../../language/translated';
import { box as chinese } from './box.zh-TW';

const english = {
  title: 'Power On!',
  blurb:
    'Power an island, on a tower of cubes. Plants are free to build, but coal stacks four at a time, and whoever topples the tower misses a turn.',
  credit:
    'An unofficial edition of Power On! (2018), which came from a design contest of Taiwan’s Bureau of Energy. Its card list is not published, so the mix of plants and resources, the events, the cities, the weather values and the output of coal are our own design, as is all the art.',
  choicesWait: {
    name: 'Discards wait',
    about: 'After a collapse, each player discards when their own turn comes.',
  },
};

export type Words = typeof english;
export const boxText = translated(english, { 'zh-TW': chinese });
