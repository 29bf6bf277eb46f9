import { expertPlan } from '../bots/power-grid/expert';
import { gridHint } from '../bots/power-grid/hint';
import { GRID_BOTS } from '../bots/power-grid/levels';
import { ALDERMARK } from '../rules/power-grid/aldermark';
import { gridRules } from '../rules/power-grid/rules';
import type { GridTypes } from '../rules/power-grid/types';
import type { Game } from './game';

export const powerGrid: Game<GridTypes> = {
  rules: gridRules,
  map: ALDERMARK,
  options: ({ seats, map = ALDERMARK, regions, openMoney = false }) => ({
    seats,
    map,
    openMoney,
    ...(regions && { regions }),
  }),
  bot: (level: keyof typeof GRID_BOTS) => GRID_BOTS[level],
  hint: (situation, random) => gridHint(situation.view, expertPlan(situation, random)),
};
