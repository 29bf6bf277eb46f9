import type { CarbonMove } from '../../../rules/carbon/move';
import type { CarbonRules } from '../../../rules/carbon/rules';
import type { CarbonTypes } from '../../../rules/carbon/types';
import type { Random } from '../../../rules/core/random';
import type { Situation } from '../../bot';
import { leadIn, prudentCities } from './endgame';
import { lastTurnPlan } from './last-turn';
import { outlookOf } from './outlook';
import { planTurn, type Plan } from './plan-turn';
import { regularMove } from './regular';
import { EXPERT_WEIGHTS } from './weights';
import { winForesight } from './win-chance';

interface ExpertChoice {
  readonly move: CarbonMove;
  /** The turn that an action begins. */
  readonly plan?: Plan;
  /** That plan looks no further than the end of the turn. */
  readonly isLastTurn?: boolean;
}

/** Searches its own turn, and judges each ending by its chance of winning from there. */
export function expertChoice(
  rules: CarbonRules,
  { view, seen, towerRisk }: Situation<CarbonTypes>,
  random: Random,
): ExpertChoice {
  const { step } = view.phase;
  if (step === 'cities') {
    const cities = prudentCities(view, leadIn(rules.sample(view, seen, random)));
    return {
      move: { type: 'claim-cities', seat: view.turn.seat, cities: cities.map(({ id }) => id) },
    };
  }
  const outlook = outlookOf(view, towerRisk, EXPERT_WEIGHTS);
  if (step !== 'action' && step !== 'reward') return { move: regularMove(view, outlook) };
  const position = { rules, view, world: rules.sample(view, seen, random) };
  const foresight = winForesight(position, outlook, EXPERT_WEIGHTS.win);
  const usual = planTurn(view, outlook, foresight)[0]!;
  const plan = lastTurnPlan(position, towerRisk, usual) ?? usual;
  return { move: plan.move, plan, isLastTurn: plan !== usual };
}
