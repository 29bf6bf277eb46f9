import type { TowerRisk } from '../../../risk/runs';
import { weatherOf } from '../../../rules/carbon/piles';
import type { CarbonRules } from '../../../rules/carbon/rules';
import type { CarbonState } from '../../../rules/carbon/state';
import { actionsLeft, roundOf } from '../../../rules/carbon/turn-order';
import type { CarbonTypes } from '../../../rules/carbon/types';
import type { CarbonView } from '../../../rules/carbon/view';
import type { Step } from '../../../rules/core/contract';
import { branchOf, pick, shuffled, type Random } from '../../../rules/core/random';
import type { Chances, Contender, Reviewer } from '../../reviewer';
import { shareOfWin } from '../bots/forecast';
import { lastTurnPlan } from '../bots/last-turn';
import { memoised } from '../bots/memoised';
import { outlookOf, type Outlook } from '../bots/outlook';
import { planTurn, type Plan } from '../bots/plan-turn';
import { EXPERT_WEIGHTS } from '../bots/weights';
import { expertIn, finishTurn, turnsUpCards, type Umpire } from './finish-turn';
import { judgeDecision } from './judge';
import { abilitiesOf, afterSlips, chancesBy, evidenceOf, standingsAt } from './prior';
import PRIOR from './prior.json';
import { endsTurn, turnEndOf } from './turn-end';

const SHORTLIST = 3;

type Ending = Pick<Step<CarbonTypes>, 'state' | 'events'>;

/** The weather is on the back of the top card, so a card with the same back stays there. */
function redeal(state: CarbonState, random: Random): CarbonState {
  const alike = state.deck.filter(({ weather }) => weather === weatherOf(state));
  const top = alike.length > 0 ? [pick(random, alike)] : [];
  const others = state.deck.filter((card) => !top.includes(card));
  return {
    ...state,
    deck: [...shuffled(random, others), ...top],
    cityDeck: shuffled(random, state.cityDeck),
    randomWord: branchOf(random),
  };
}

/** The deal is judged as if the last seat had just ended a turn. */
function beforeDeal(state: CarbonState): CarbonState {
  const seats = state.players.length;
  return { ...state, turn: { ...state.turn, seat: (state.turn.seat + seats - 1) % seats } };
}

/** The actions in which the viewer can still go wrong this turn. */
export function actionsAhead({ viewer, turn, phase }: CarbonView): number {
  const turnIsLost = phase.step === 'discarding' && phase.next === 'end-turn';
  return viewer === turn.seat && !turnIsLost ? actionsLeft(turn) : 0;
}

/** The expert's outlook on any tower, in the game of which this is a view. */
function outlooksIn(view: CarbonView): (towerRisk: TowerRisk) => Outlook {
  const onFresh = memoised((fresh: TowerRisk['fresh']) =>
    outlookOf(view, { own: fresh, next: fresh, fresh }, EXPERT_WEIGHTS),
  );
  return (towerRisk) => ({ ...onFresh(towerRisk.fresh), towerRisk });
}

/** How the seats stand at the end of any turn of that game. */
export function standingsIn(view: CarbonView) {
  const outlookOn = outlooksIn(view);
  return (before: CarbonState, ending: Ending, risk: TowerRisk) =>
    standingsAt(view, turnEndOf(view, outlookOn(risk), before, ending));
}

/** The best few plans by points alone, which are found several times faster than the expert's. */
function shortlist(rules: CarbonRules, world: CarbonState, outlook: Outlook): Plan[] {
  const view = rules.view(world, world.turn.seat);
  const plans = planTurn(view, outlook).slice(0, SHORTLIST);
  const last = lastTurnPlan({ rules, view, world }, outlook.towerRisk, plans[0]!);
  return last ? [last, ...plans] : plans;
}

/** The reviewer of one game, of which `onlooker` is a view. */
export function carbonReviewer(
  rules: CarbonRules,
  onlooker: CarbonView,
  seats: readonly Contender[],
): Reviewer<CarbonTypes> {
  const abilities = abilitiesOf(seats);
  const standingsAfter = standingsIn(onlooker);

  const resultOf = (state: CarbonState): Chances | null =>
    state.phase.step === 'over' ? seats.map((_, seat) => shareOfWin(state, seat)!) : null;

  function chancesAfter(before: CarbonState, ending: Ending, risk: TowerRisk): Chances {
    const result = resultOf(ending.state);
    if (result) return result;
    const standings = standingsAfter(before, ending, risk);
    return chancesBy(PRIOR.weights, standings, evidenceOf(standings, abilities));
  }
  const outlookOn = outlooksIn(onlooker);
  // A decision gets the expert's whole search. Luck takes many more positions, and a quicker one.
  const thorough: Umpire = {
    rules,
    chancesAfter,
    plansIn: (state, risk) => [expertIn(rules, state, risk).plan!],
  };
  const quick: Umpire = {
    ...thorough,
    plansIn: (state, risk) => shortlist(rules, state, outlookOn(risk)),
  };

  return {
    turnOf: ({ turn }) => ({ seat: turn.seat, round: roundOf(turn, seats.length) }),
    endsTurn,
    chancesAtDeal: (state, risk) => chancesAfter(beforeDeal(state), { state, events: [] }, risk),
    chancesAfter,
    foresee: (state, risk, random) =>
      resultOf(state) ?? finishTurn(quick, redeal(state, random), risk).chances,
    turnsUpCards,
    redeal,
    judge(situation, moves, random) {
      const { type, seat } = moves[0]!;
      if (type === 'set-discards-wait') return null;
      const actions = actionsAhead(situation.view);
      return judgeDecision(thorough, situation, moves, random, (chance) =>
        afterSlips(PRIOR.slips, abilities[seat]!, actions, chance),
      );
    },
  };
}
