// How a bot places the last block of its turn: to steady the tower, or as a trap for the next player.

import { chanceToStand } from '../../../risk/runs';
import type { CarbonRules } from '../../../rules/carbon/rules';
import { actionsLeft } from '../../../rules/carbon/turn-order';
import type { CarbonTypes } from '../../../rules/carbon/types';
import type { Random } from '../../../rules/core/random';
import type { BotLevel, Placer, Stacking } from '../../bot';
import type { StyleId } from '../rivals';
import { expertJudgement } from './expert';
import { outlookOf } from './outlook';
import { judgeLastBlock } from './plan-turn';
import { inStyle, styleAt } from './styles';
import { regularWeights } from './weights';

const MENDINGS = [1, 0, -0.5, -1];

/**
 * The expert, and the rival who sets traps at any level, weighs each spot and face for the turn's last
 * block: the risk to its turn, against the tower that the next player then meets. A block that more
 * of its own may follow is placed as usual.
 */
export function carbonPlacer(
  rules: CarbonRules,
  level: BotLevel,
  id?: StyleId,
): Placer<CarbonTypes> | undefined {
  if (level !== 'expert' && id !== 'traps') return undefined;

  function judgeFor(stacking: Stacking<CarbonTypes>, random: Random) {
    const { view, towerRisk } = stacking;
    const style = id && styleAt(view, level, id);
    if (level === 'expert') {
      const { outlook, foresight } = expertJudgement(rules, stacking, random, style);
      return judgeLastBlock(view, outlook, foresight);
    }
    const weights = inStyle(regularWeights(view.terms), style);
    return judgeLastBlock(view, outlookOf(view, towerRisk, weights));
  }

  return (stacking, random) => {
    const { phase, turn } = stacking.view;
    const isLast = phase.step === 'stacking' && phase.block === phase.of && actionsLeft(turn) === 0;
    if (!isLast) return undefined;

    const worthOf = judgeFor(stacking, random);
    return stacking.faces
      .flatMap((face) => MENDINGS.map((mending) => ({ face, mending })))
      .map((placing) => {
        const run = stacking.handingOn(placing);
        return { placing, worth: worthOf(run[0]!, (blocks) => chanceToStand(run, blocks, 1)) };
      })
      .reduce((best, each) => (each.worth > best.worth ? each : best)).placing;
  };
}
