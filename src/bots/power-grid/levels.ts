import { gridRules } from '../../rules/power-grid/rules';
import { sample } from '../../rules/power-grid/sample';
import type { GridTypes } from '../../rules/power-grid/types';
import type { Bot, BotLevel } from '../bot';
import { randomBot } from '../random';
import { regularMove } from './regular';
import { REGULAR } from './temperament';

const byRuleOfThumb: Bot<GridTypes> = ({ view, seen }, random) =>
  regularMove(sample(view, seen, random), view.viewer!, REGULAR);

export const GRID_BOTS: Readonly<Record<BotLevel, Bot<GridTypes>>> = {
  random: randomBot(gridRules),
  novice: byRuleOfThumb,
  regular: byRuleOfThumb,
  expert: byRuleOfThumb,
};
