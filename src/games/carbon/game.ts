import type { CarbonRules } from '../../rules/carbon/rules';
import { towerTally } from '../../rules/carbon/tower-tally';
import type { CarbonTypes } from '../../rules/carbon/types';
import type { Cards, Game } from '../game';
import { carbonHint } from './bots/hint';
import { carbonBots } from './bots/levels';
import { expertPlacer } from './bots/placing';
import { MOVE } from './move-schema';

export function carbonGame(rules: CarbonRules, cards: Omit<Cards, 'fault'>): Game<CarbonTypes> {
  const bots = carbonBots(rules);
  return {
    rules,
    moveSchema: MOVE,
    cards: { ...cards, fault: rules.deckFault },
    options: ({ seats, first, startingBlocks, choicesWait, deck = cards.builtIn }) => ({
      seats,
      ...(first !== undefined && { first }),
      startingBlocks,
      deck,
      discardsWait: choicesWait,
    }),
    bot: (level) => bots[level],
    placers: { expert: expertPlacer(rules) },
    tally: towerTally,
    hint: (situation, random) => carbonHint(rules, situation, random),
  };
}
