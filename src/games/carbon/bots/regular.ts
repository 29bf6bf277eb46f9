import type { CarbonMove } from '../../../rules/carbon/move';
import type { CarbonTypes } from '../../../rules/carbon/types';
import type { CarbonView } from '../../../rules/carbon/view';
import type { Bot } from '../../bot';
import { appraise, cheapestFirst } from './appraisal';
import { lessDisdained } from './endgame';
import { gridOf } from './grid';
import { outlookOf, type Outlook } from './outlook';
import { planTurn } from './plan-turn';
import { routineMove } from './routine';
import { inStyle, type Style } from './styles';
import { regularWeights } from './weights';

export function regularMove(view: CarbonView, outlook: Outlook): CarbonMove {
  const spare = () => {
    const grid = gridOf(view.players[view.viewer!]!.plants);
    return cheapestFirst(appraise(view, outlook, grid), view.hand);
  };
  const wanted = lessDisdained(view, outlook.weights.disdain);
  return routineMove(wanted, spare) ?? planTurn(view, outlook)[0]!.move;
}

/** Plans its own turn to the end, weighing each block's risk, and looks no further. */
export function regularBot(style?: Style): Bot<CarbonTypes> {
  return ({ view, towerRisk }) =>
    regularMove(view, outlookOf(view, towerRisk, inStyle(regularWeights(view.terms), style)));
}
