import { translated } from '../../../../language/translated';
import type { OwnRulesText } from '../../carbon/words/rules';
import { powerOnRules as chinese } from './rules.zh-TW';

const english: OwnRulesText = {
  setUp: [
    'Each player is dealt 5 cards. The supply has 6 more, 10 go to the discards, and the row has 3 cities. There is no tower yet.',
  ],
  end: [
    'The game ends as soon as a turn ends and the row cannot be filled to 3 cities. The most stars win, and a tie is shared.',
  ],
  wonCities: 'Won cities lie face up, so everyone knows the score.',
  resources: {
    title: 'Resources',
    paragraphs: [
      'Short of a resource? Discard cards of any kind in its place, as many as the conversion card shows.',
      'A nuclear plant needs both uranium and a waste disposal facility. One kind of card serves as either, but no other card can stand in for the facility.',
    ],
  },
  penalty: {
    points: [
      'You miss your next turn, unless you played Insurance in this one.',
      'Everyone else discards a card, and the cubes are cleared away.',
    ],
    rulings: [
      'The turn in which it fell ends. All its energy is lost, green too, and so is what you paid.',
    ],
  },
  tower: {
    points: [],
    rulings: ['Whoever stacks the first cube chooses its spot, within the marked area.'],
  },
  rulings: [
    'The printed rules give no energy for coal. We make it 6.',
    'You may run one type with two actions, for different plants.',
    'Events stop giving you cards at 8 in hand. An event is discarded at once, and its effect lasts for the turn.',
    'A missed turn gives no energy and no city. While you wait it out, you still discard for someone else’s collapse.',
    'Insurance lasts for the turn in which you play it. A collapse still ends that turn, and the others still discard.',
  ],
  facts: [
    {
      name: 'Collapse',
      fact: 'No energy, and you miss a turn unless insured. The others discard a card.',
    },
    { name: 'End', fact: 'At once, when the row runs short. Most stars win.' },
  ],
};

export type Words = typeof english;
export const powerOnRulesText = translated(english, { 'zh-TW': chinese });
