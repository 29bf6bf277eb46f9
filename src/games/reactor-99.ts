import { expertMove } from '../bots/reactor-99/expert';
import { reactorHint } from '../bots/reactor-99/hint';
import { REACTOR_BOTS } from '../bots/reactor-99/levels';
import { reactorRules } from '../rules/reactor-99/rules';
import type { ReactorTypes } from '../rules/reactor-99/types';
import type { Game } from './game';

export const reactor99: Game<ReactorTypes> = {
  rules: reactorRules,
  options: ({ seats, first }) => ({ seats, ...(first !== undefined && { first }) }),
  bot: (level: keyof typeof REACTOR_BOTS) => REACTOR_BOTS[level],
  hint: (situation, random) => reactorHint(situation.view, expertMove(situation, random)),
};
