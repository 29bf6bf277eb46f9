import { reactorRules } from '../../../rules/reactor-99/rules';
import type { ReactorTypes } from '../../../rules/reactor-99/types';
import type { Bot, BotLevel } from '../../bot';
import { randomBot } from '../../random-bot';
import { expertMove } from './expert';
import { noviceBot } from './novice';
import { regularMove } from './regular';

export const REACTOR_BOTS = {
  random: randomBot(reactorRules),
  novice: noviceBot,
  regular: ({ view }) => regularMove(view.hand, view),
  expert: expertMove,
} satisfies Partial<Record<BotLevel, Bot<ReactorTypes>>>;
