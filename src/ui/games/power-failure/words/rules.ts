import { translated } from '../../../../language/translated';
import type { OwnRulesText } from '../../carbon/words/rules';
import { powerFailureRules as chinese } from './rules.zh-TW';

const english: OwnRulesText = {
  setUp: [
    'Each player is dealt 5 cards. The supply has 6 more, and the row has one more city than there are players. The tower starts 3 blocks high, unless its preset says otherwise.',
  ],
  end: [
    'When a turn ends and the row of cities cannot be filled, every other player has one more turn. The most stars win. A tie goes to the most plants, green ones included, and is otherwise shared.',
  ],
  wonCities: 'Everyone sees which cities you take, and then they lie face down.',
  resources: {
    title: 'Fuel',
    paragraphs: [
      'Coal burns any card. Gas and nuclear plants have fuel of their own, and any 2 cards stand in for one of those. A nuclear plant always needs at least one real fuel card.',
    ],
  },
  penalty: {
    points: [
      'Your turn ends. All its energy is lost, green too, and so is what you paid.',
      'A plant that you were building goes back to your hand.',
      'Everyone discards a card, and a new tower is set up.',
    ],
    rulings: [],
  },
  tower: {
    points: [
      'A block can lie flat or stand upright on a side. An upright one is harder to build on: a trap for the next player.',
      'If a waiting player fells the tower, that player discards a card. If nobody is to blame, everyone does. The turn goes on.',
    ],
    rulings: [
      'The starting blocks are placed for you, and cannot cost anyone anything.',
      'Between actions, the tower falls only if the preset has “Table bumps”.',
    ],
  },
  rulings: [
    'Your hand is counted before each Take. If that block falls, you keep the card.',
    'Cards gained from events cost no block.',
    'Energy Saving Rewards lasts for your turn. Copies add up, and a demand stops at 0.',
    'The table shows how many cities a rival has. Their stars are not shown, there or in the log, before the final score.',
    'The player whose turn leaves the row short has no further turn.',
  ],
  facts: [
    { name: 'Collapse', fact: 'Your turn ends with no energy. Everyone discards a card.' },
    { name: 'End', fact: 'The row runs short: one more turn for the others. Most stars win.' },
  ],
};

export type Words = typeof english;
export const powerFailureRulesText = translated(english, { 'zh-TW': chinese });
