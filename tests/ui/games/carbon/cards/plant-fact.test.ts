import { expect, test } from 'vitest';
import { ENERGY_SOURCES } from '../../../../../src/rules/carbon/cards';
import { DECK } from '../../../../../src/rules/power-failure/deck';
import { plantFact } from '../../../../../src/ui/games/carbon/cards/plant-fact';
import { cardText } from '../../../../../src/ui/games/carbon/words/cards';

test.each(ENERGY_SOURCES)(
  'the %s plants bear every fact about their source between them',
  (source) => {
    const plants = DECK.actions.filter((card) => card.source === source);
    expect(new Set(plants.map(plantFact))).toEqual(new Set(cardText.facts[source]));
  },
);
