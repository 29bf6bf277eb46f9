import { describe, expect, test } from 'vitest';
import { powerFailure } from '../../../../../src/games/power-failure/game';
import { powerOn } from '../../../../../src/games/power-on/game';
import { openingRecord } from '../../../../../src/match/engine/opening';
import { turnsUntilStalemate } from '../../../../../src/rules/carbon/stalemate';
import { carbonRulesText } from '../../../../../src/ui/games/carbon/words/rules';
import { powerFailureRulesText } from '../../../../../src/ui/games/power-failure/words/rules';
import { powerOnRulesText } from '../../../../../src/ui/games/power-on/words/rules';
import { setupFor } from '../../../../staged-games';

const figuresIn = (sentences) => sentences.join(' ').match(/\d+/g).map(Number);

function dealt(game, id) {
  const { state } = openingRecord(game, setupFor(['human', 'human', 'human'], 1, id));
  return game.rules.view(state, 0);
}

describe('the figures that the rules spell out are the engine’s', () => {
  test('in Power Failure', () => {
    const { hand, supply, towerHeight, terms } = dealt(powerFailure, 'power-failure');
    const { setUp, resources } = powerFailureRulesText;
    expect(figuresIn(setUp)).toEqual([hand.length, supply.length, towerHeight]);
    expect(figuresIn(resources.paragraphs)).toEqual([terms.plants.gas.substitute.any]);
  });

  test('in Power On!', () => {
    const { hand, supply, discards, cityRow, terms } = dealt(powerOn, 'power-on');
    const { setUp, end, rulings } = powerOnRulesText;
    expect(figuresIn(setUp)).toEqual([hand, supply, discards, cityRow].map(({ length }) => length));
    expect(figuresIn(end)).toEqual([cityRow.length]);
    expect(figuresIn(rulings)).toEqual([terms.plants.coal.energy, terms.handLimit]);
  });

  test('in the house rule', () => {
    const turns = turnsUntilStalemate({ players: [0, 1], turn: { number: 4 }, lastProgress: 4 });
    expect(figuresIn(carbonRulesText.houseRules.houseRules)).toEqual([turns / 2]);
  });
});
