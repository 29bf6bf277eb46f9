import type { OwnRulesText } from './carbon-rules';
import { translated } from '../../translation/translated';

export const powerFailureRulesText = translated<OwnRulesText>('powerFailureRules', {
  setUp: [
    'Each player is dealt 5 cards. The supply has 6 more, and the row has one more city than there are players. The tower starts 3 blocks high, unless its preset says otherwise. The first player is drawn by lot.',
  ],
  end: [
    'When a turn ends and the row of cities cannot be filled, every other player has one more turn. The most stars win. A tie goes to the most plants, green ones included, and is otherwise shared.',
  ],
  wonCities: 'Won cities lie face down: rivals see how many you have, but not your stars.',
  resources: {
    title: 'Fuel',
    paragraphs: [
      'Coal burns any card. Gas and nuclear plants have fuel of their own, and any 2 cards stand in for one of those. A nuclear plant always needs at least one real fuel card.',
    ],
  },
  penalty: [
    'Your turn ends. All its energy is lost, green too, and so is what you paid.',
    'A plant that you were building goes back to your hand.',
    'Everyone discards a card, and a new tower is set up.',
  ],
  tower: [
    'A block can lie flat or stand upright on a side. An upright one is harder to build on: a trap for the next player.',
    'With “Table bumps” on, a jolt can fell the tower between actions. A waiting player who is to blame discards a card; if nobody is, everyone does. The turn goes on.',
  ],
  rulings: [
    'Your hand is counted before each Take. If that block falls, you keep the card.',
    'Cards gained from events cost no block.',
    'Energy Saving Rewards lasts for your turn. Copies add up, and a demand stops at 0.',
    'You lose an action only when none is legal.',
    'The player whose turn leaves the row short has no further turn.',
  ],
  houseRules: [],
  facts: [
    { name: 'Collapse', fact: 'Your turn ends with no energy. Everyone discards a card.' },
    { name: 'End', fact: 'The row runs short: one more turn for the others. Most stars win.' },
  ],
});
