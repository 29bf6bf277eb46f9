import { legalMovesButPass } from '../../../rules/carbon/legal-moves';
import type { CarbonRules } from '../../../rules/carbon/rules';
import type { CarbonTypes } from '../../../rules/carbon/types';
import { randomBot, type Bot, type BotLevel } from '../../bot';
import type { StyleId } from '../rivals';
import { expertChoice } from './expert';
import { CASUAL, fallibleBot, LEARNER } from './fallible';
import { noviceBot } from './novice';
import { regularBot } from './regular';
import { styleAt, type Style } from './styles';

function botOf(rules: CarbonRules, level: BotLevel, style?: Style): Bot<CarbonTypes> {
  switch (level) {
    case 'random':
      return randomBot({ ...rules, moves: legalMovesButPass });
    case 'novice':
      return noviceBot(style);
    case 'learner':
      return fallibleBot(LEARNER, style);
    case 'casual':
      return fallibleBot(CASUAL, style);
    case 'regular':
      return regularBot(style);
    case 'expert':
      return (situation, random) => expertChoice(rules, situation, random, style).move;
  }
}

export function carbonBot(rules: CarbonRules, level: BotLevel, id?: StyleId): Bot<CarbonTypes> {
  if (!id) return botOf(rules, level);
  return (situation, random) =>
    botOf(rules, level, styleAt(situation.view, level, id))(situation, random);
}
