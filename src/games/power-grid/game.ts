import { fields, listOfItems, oneOf } from '../../input/schema';
import { ALDERMARK } from '../../rules/power-grid/aldermark';
import type { GridMove } from '../../rules/power-grid/move';
import { gridRules } from '../../rules/power-grid/rules';
import { sample } from '../../rules/power-grid/sample';
import type { GridOptions } from '../../rules/power-grid/state';
import type { GridTypes } from '../../rules/power-grid/types';
import { randomBot, type Bot, type BotLevel } from '../bot';
import type { CommonOptions, Game } from '../game';
import { COUNT, moveSchemaOf } from '../move-schema';
import { expertBot, expertPlan } from './bots/expert';
import { gridHint } from './bots/hint';
import { noviceBot } from './bots/novice';
import { planByThumb } from './bots/regular';
import { REGULAR } from './bots/temperament';
import { MAP_FORMAT } from './map-file';

const MOVE = moveSchemaOf({
  choose: { plant: COUNT },
  bid: { amount: COUNT },
  'bid-up-to': { amount: COUNT },
  pass: {},
  scrap: { plant: COUNT },
  dump: { fuel: oneOf(['coal', 'oil']) },
  buy: { fuel: fields({ coal: COUNT, oil: COUNT, garbage: COUNT, uranium: COUNT }) },
  build: { city: COUNT },
  'stop-building': {},
  fire: { plants: listOfItems(COUNT, 0, 9), hybridCoal: COUNT },
});

export type GridChoices = Partial<Pick<GridOptions, 'map' | 'regions' | 'openMoney'>>;

/** A round has dozens of moves, and most of them take only a glance. */
const QUICK_MOVES: Partial<Record<GridMove['type'], number>> = {
  bid: 0.4,
  'bid-up-to': 0.4,
  pass: 0.4,
  dump: 0.25,
  build: 0.5,
  fire: 0.5,
  buy: 0.7,
};

const regularBot: Bot<GridTypes> = ({ view, seen }, random) =>
  planByThumb(sample(view, seen, random), view.viewer!, REGULAR).move;

const BOTS = {
  random: randomBot(gridRules),
  novice: noviceBot,
  regular: regularBot,
  expert: expertBot,
} satisfies Partial<Record<BotLevel, Bot<GridTypes>>>;

export const powerGrid: Game<GridTypes> = {
  rules: gridRules,
  moveSchema: MOVE,
  file: MAP_FORMAT,
  options: ({
    seats,
    map = ALDERMARK,
    regions,
    openMoney = false,
  }: CommonOptions & GridChoices) => ({
    seats,
    map,
    openMoney,
    ...(regions && { regions }),
  }),
  pausesBefore: ({ type }) => QUICK_MOVES[type] ?? 1,
  bot: (level: keyof typeof BOTS) => BOTS[level],
  hint: (situation, random) => gridHint(situation.view, expertPlan(situation, random)),
};
