import { reactorRules } from '../../../rules/reactor-99/rules';
import type { ReactorTypes } from '../../../rules/reactor-99/types';
import { randomBot, type Bot, type BotLevel } from '../../bot';
import { expertMove } from './expert';
import { noviceBot } from './novice';
import { regularMove } from './regular';

export const REACTOR_BOTS = {
  random: randomBot(reactorRules),
  novice: noviceBot,
  regular: ({ view }) => regularMove(view.hand, view),
  expert: expertMove,
} satisfies Partial<Record<BotLevel, Bot<ReactorTypes>>>;
