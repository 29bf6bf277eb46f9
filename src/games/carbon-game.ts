import { expertChoice } from '../bots/carbon/expert';
import { carbonHint } from '../bots/carbon/hint';
import { carbonBots } from '../bots/carbon/levels';
import type { CarbonRules } from '../rules/carbon/rules';
import type { CarbonTypes } from '../rules/carbon/types';
import type { Cards, Game } from './game';

export function carbonGame(rules: CarbonRules, cards: Omit<Cards, 'fault'>): Game<CarbonTypes> {
  const bots = carbonBots(rules);
  return {
    rules,
    cards: { ...cards, fault: rules.deckFault },
    options: ({ seats, startingBlocks, choicesWait, deck = cards.builtIn }) => ({
      seats,
      startingBlocks,
      deck,
      discardsWait: choicesWait,
    }),
    bot: (level) => bots[level],
    hint(situation, random) {
      const { move, plan } = expertChoice(rules, situation, random);
      return carbonHint(situation, move, plan);
    },
  };
}
