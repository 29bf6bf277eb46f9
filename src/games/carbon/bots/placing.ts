// How the expert places a block: to steady the tower, or as a trap for the next player.

import type { Placing } from '../../../risk/imagined-block';
import { chanceToStand } from '../../../risk/runs';
import type { CarbonRules } from '../../../rules/carbon/rules';
import { actionsLeft } from '../../../rules/carbon/turn-order';
import type { CarbonTypes } from '../../../rules/carbon/types';
import type { Placer } from '../../bot';
import { outlookOf } from './outlook';
import { judgeLastBlock } from './plan-turn';
import { EXPERT_WEIGHTS } from './weights';
import { winForesight } from './win-chance';

const STEADY = { mending: 1 };
const MENDINGS = [1, 0, -0.5, -1];

/**
 * It steadies every block that more of its own may follow. For the turn's last, it weighs each spot
 * and face: the risk to its turn, against the tower that the next player then meets.
 */
export function expertPlacer(rules: CarbonRules): Placer<CarbonTypes> {
  return (stacking, random): Placing => {
    const { view, faces } = stacking;
    const { phase, turn } = view;
    if (phase.step !== 'stacking' || phase.block < phase.of || actionsLeft(turn) > 0) return STEADY;

    const position = { rules, view, world: rules.sample(view, stacking.seen, random) };
    const outlook = outlookOf(view, stacking.towerRisk, EXPERT_WEIGHTS);
    const worthOf = judgeLastBlock(
      view,
      outlook,
      winForesight(position, outlook, EXPERT_WEIGHTS.win),
    );
    return faces
      .flatMap((face) => MENDINGS.map((mending) => ({ face, mending })))
      .map((placing) => {
        const run = stacking.handingOn(placing);
        return { placing, worth: worthOf(run[0]!, (blocks) => chanceToStand(run, blocks, 1)) };
      })
      .reduce((best, each) => (each.worth > best.worth ? each : best)).placing;
  };
}
