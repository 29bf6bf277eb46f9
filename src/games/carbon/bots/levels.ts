import { legalMovesButPass } from '../../../rules/carbon/legal-moves';
import type { CarbonRules } from '../../../rules/carbon/rules';
import type { CarbonTypes } from '../../../rules/carbon/types';
import { randomBot, type Bot, type BotLevel } from '../../bot';
import { expertChoice } from './expert';
import { CASUAL, fallibleBot, LEARNER } from './fallible';
import { noviceBot } from './novice';
import { regularBot } from './regular';

export function carbonBots(rules: CarbonRules): Record<BotLevel, Bot<CarbonTypes>> {
  return {
    random: randomBot({ ...rules, moves: legalMovesButPass }),
    novice: noviceBot,
    learner: fallibleBot(LEARNER),
    casual: fallibleBot(CASUAL),
    regular: regularBot,
    expert: (situation, random) => expertChoice(rules, situation, random).move,
  };
}
