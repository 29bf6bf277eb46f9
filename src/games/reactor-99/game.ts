import * as v from 'valibot';
import { oneOf } from '../../input/schema';
import { SPARK_VALUES } from '../../rules/reactor-99/meter';
import { reactorRules } from '../../rules/reactor-99/rules';
import type { ReactorTypes } from '../../rules/reactor-99/types';
import { randomBot, type Bot, type BotLevel } from '../bot';
import type { Game } from '../game';
import { ID, moveSchemaOf } from '../move-schema';
import { expertMove } from './bots/expert';
import { reactorHint } from './bots/hint';
import { noviceBot } from './bots/novice';
import { regularMove } from './bots/regular';

const MOVE = moveSchemaOf({
  play: { card: ID, value: v.optional(oneOf(SPARK_VALUES)) },
  stop: {},
  overload: {},
  gather: {},
});

/** Long enough to watch a meltdown, and to read the hand that it showed. */
const PAUSES_AFTER_A_ROUND = 3.5;

const BOTS = {
  random: randomBot(reactorRules),
  novice: noviceBot,
  regular: ({ view }) => regularMove(view.hand, view),
  expert: expertMove,
} satisfies Partial<Record<BotLevel, Bot<ReactorTypes>>>;

export const reactor99: Game<ReactorTypes> = {
  rules: reactorRules,
  moveSchema: MOVE,
  options: ({ seats, first }) => ({ seats, ...(first !== undefined && { first }) }),
  pausesBefore: ({ type }) => (type === 'gather' ? PAUSES_AFTER_A_ROUND : 1),
  bot: (level: keyof typeof BOTS) => BOTS[level],
  hint: (situation, random) => reactorHint(situation.view, expertMove(situation, random)),
};
