// The rest of a turn, played through the rules, with each run of blocks both standing and falling.

import { chanceToStand, type TowerRisk } from '../../../risk/runs';
import { totalStars } from '../../../rules/carbon/cards';
import { deciderOf } from '../../../rules/carbon/decider';
import type { CarbonEvent } from '../../../rules/carbon/log';
import type { CarbonMove } from '../../../rules/carbon/move';
import type { CarbonRules } from '../../../rules/carbon/rules';
import type { CarbonState } from '../../../rules/carbon/state';
import type { CarbonTypes } from '../../../rules/carbon/types';
import type { Step, TowerOutcome } from '../../../rules/core/contract';
import { createRandom } from '../../../rules/core/random';
import type { Chances, Reviewer } from '../../reviewer';
import { expertChoice } from '../bots/expert';
import type { Plan } from '../bots/plan-turn';
import { endsTurn } from './turn-end';

export interface Umpire extends Pick<Reviewer<CarbonTypes>, 'chancesAfter'> {
  readonly rules: CarbonRules;
  /** The ways to go on with the turn that are worth playing out, when an action is due. */
  plansIn(state: CarbonState, risk: TowerRisk): readonly Plan[];
}

export interface TurnOutcome {
  readonly chances: Chances;
  /** The chance that the tower falls on the way. */
  readonly fall: number;
  /** The stars that the turn wins if it does not. */
  readonly stars: number;
}

/** A fall that is less likely than this is not followed. */
const NEGLIGIBLE = 0.002;

const REVEALING: readonly CarbonEvent['type'][] = [
  'cards-drawn',
  'supply-refilled',
  'cities-dealt',
  'deck-reshuffled',
];

export function turnsUpCards({ events }: Step<CarbonTypes>): boolean {
  return events.some(({ type }) => REVEALING.includes(type));
}

/** The expert's choice for whoever must decide, if the hidden cards are as in this state. */
export function expertIn(rules: CarbonRules, state: CarbonState, risk: TowerRisk) {
  const situation = { view: rules.view(state, deciderOf(state)), seen: [], towerRisk: risk };
  return expertChoice({ ...rules, sample: () => state }, situation, createRandom(0));
}

function goOn(
  umpire: Umpire,
  before: CarbonState,
  step: Step<CarbonTypes>,
  riskBefore: TowerRisk,
  planned: readonly CarbonMove[],
): TurnOutcome {
  const { fresh } = riskBefore;
  const rebuilt = step.events.some(({ type }) => type === 'tower-rebuilt');
  const risk = rebuilt ? { own: fresh, next: fresh, fresh } : riskBefore;
  if (!endsTurn(before, step)) {
    return finishTurn(umpire, step.state, risk, turnsUpCards(step) ? [] : planned);
  }
  const won = step.events.flatMap((event) => (event.type === 'cities-won' ? event.cities : []));
  return { chances: umpire.chancesAfter(before, step, risk), fall: 0, stars: totalStars(won) };
}

function stack(
  umpire: Umpire,
  start: CarbonState,
  blocks: number,
  risk: TowerRisk,
  planned: readonly CarbonMove[],
): TurnOutcome {
  const answer = (state: CarbonState, outcome: TowerOutcome) =>
    umpire.rules.tower.apply(state, { type: 'stack', seat: state.turn.seat, ...outcome });
  const stand = (state: CarbonState) =>
    answer(state, { outcome: 'stood', blocks: [...state.tower, null] });
  // The last risk of a run goes for every block beyond it.
  const later = (run: readonly number[]) => run.slice(Math.min(blocks, run.length - 1));

  let state = start;
  for (let block = 1; block < blocks; block++) ({ state } = stand(state));
  const taller = { ...risk, own: later(risk.own), next: later(risk.next) };
  const stood = goOn(umpire, state, stand(state), taller, planned);
  const stands = chanceToStand(risk.own, blocks);
  if (stands > 1 - NEGLIGIBLE) return stood;

  const fallen = goOn(umpire, start, answer(start, { outcome: 'collapsed', why: null }), risk, []);
  return {
    chances: stood.chances.map(
      (each, seat) => stands * each + (1 - stands) * fallen.chances[seat]!,
    ),
    fall: 1 - stands * (1 - stood.fall),
    stars: stood.stars,
  };
}

/** Makes the `planned` moves for as long as they fit, and then the best that it finds. */
export function finishTurn(
  umpire: Umpire,
  state: CarbonState,
  risk: TowerRisk,
  planned: readonly CarbonMove[] = [],
): TurnOutcome {
  const { rules } = umpire;
  const { phase } = state;
  if (phase.step === 'stacking') {
    return stack(umpire, state, phase.of - phase.block + 1, risk, planned);
  }
  const [next, ...rest] = planned;
  if (next && !rules.refusal(rules.view(state, next.seat), next)) {
    return goOn(umpire, state, rules.apply(state, next), risk, rest);
  }
  if (phase.step !== 'action' && phase.step !== 'reward') {
    // A payment comes between two planned actions, and leaves the plan as it was.
    return goOn(
      umpire,
      state,
      rules.apply(state, expertIn(rules, state, risk).move),
      risk,
      planned,
    );
  }
  const chanceIn = ({ chances }: TurnOutcome) => chances[state.turn.seat]!;
  return umpire
    .plansIn(state, risk)
    .map((plan) => goOn(umpire, state, rules.apply(state, plan.move), risk, plan.rest))
    .reduce((best, outcome) => (chanceIn(outcome) > chanceIn(best) ? outcome : best));
}
