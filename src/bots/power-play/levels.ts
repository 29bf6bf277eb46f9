import { playRules } from '../../rules/power-play/rules';
import type { PlayTypes } from '../../rules/power-play/types';
import type { Bot, BotLevel } from '../bot';
import { randomBot } from '../random';
import { expertMove } from './expert';
import { noviceBot } from './novice';
import { rankedMoves } from './regular';

export const PLAY_BOTS: Readonly<Record<BotLevel, Bot<PlayTypes>>> = {
  random: randomBot(playRules),
  novice: noviceBot,
  regular: ({ view }, random) => rankedMoves(view, random)[0]!,
  expert: ({ view }, random) => expertMove(view, random),
};
