import type { CarbonMove } from '../../../rules/carbon/move';
import type { CarbonRules } from '../../../rules/carbon/rules';
import type { CarbonTypes } from '../../../rules/carbon/types';
import type { Random } from '../../../rules/core/random';
import type { Situation } from '../../bot';
import { leadIn, lessDisdained, prudentCities } from './endgame';
import { lastTurnPlan } from './last-turn';
import { outlookOf } from './outlook';
import { planTurn, type Plan } from './plan-turn';
import { regularMove } from './regular';
import { inStyle, type Style } from './styles';
import { EXPERT_WEIGHTS } from './weights';
import { winForesight } from './win-chance';

interface ExpertChoice {
  readonly move: CarbonMove;
  /** The turn that an action begins. */
  readonly plan?: Plan;
  /** That plan looks no further than the end of the turn. */
  readonly isLastTurn?: boolean;
}

/** What the expert plans by. Its network judges as it was trained to, knowing nothing of a style. */
export function expertJudgement(
  rules: CarbonRules,
  { view, seen, towerRisk }: Situation<CarbonTypes>,
  random: Random,
  style?: Style,
) {
  const position = { rules, view, world: rules.sample(view, seen, random) };
  const plain = outlookOf(view, towerRisk, EXPERT_WEIGHTS);
  return {
    position,
    outlook: style ? outlookOf(view, towerRisk, inStyle(EXPERT_WEIGHTS, style)) : plain,
    foresight: winForesight(position, plain, EXPERT_WEIGHTS.win),
  };
}

/** Searches its own turn, and judges each ending by its chance of winning from there. */
export function expertChoice(
  rules: CarbonRules,
  situation: Situation<CarbonTypes>,
  random: Random,
  style?: Style,
): ExpertChoice {
  const { view, seen, towerRisk } = situation;
  const { step } = view.phase;
  if (step === 'cities') {
    const wanted = lessDisdained(view, style?.disdain ?? 0);
    const cities = prudentCities(wanted, leadIn(rules.sample(view, seen, random)));
    return {
      move: { type: 'claim-cities', seat: view.turn.seat, cities: cities.map(({ id }) => id) },
    };
  }
  if (step !== 'action' && step !== 'reward') {
    return { move: regularMove(view, outlookOf(view, towerRisk, inStyle(EXPERT_WEIGHTS, style))) };
  }
  const { position, outlook, foresight } = expertJudgement(rules, situation, random, style);
  const usual = planTurn(view, outlook, foresight)[0]!;
  const plan = lastTurnPlan(position, towerRisk, usual) ?? usual;
  return { move: plan.move, plan, isLastTurn: plan !== usual };
}
