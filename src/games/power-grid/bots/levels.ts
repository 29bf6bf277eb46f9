import { gridRules } from '../../../rules/power-grid/rules';
import { sample } from '../../../rules/power-grid/sample';
import type { GridTypes } from '../../../rules/power-grid/types';
import { randomBot, type Bot, type BotLevel } from '../../bot';
import { expertBot } from './expert';
import { noviceBot } from './novice';
import { planByThumb } from './regular';
import { REGULAR } from './temperament';

const regularBot: Bot<GridTypes> = ({ view, seen }, random) =>
  planByThumb(sample(view, seen, random), view.viewer!, REGULAR).move;

export const GRID_BOTS = {
  random: randomBot(gridRules),
  novice: noviceBot,
  regular: regularBot,
  expert: expertBot,
} satisfies Partial<Record<BotLevel, Bot<GridTypes>>>;
