// One decision against the hint. Both are played to the end of the turn in the same samples of the
// hidden cards, which are drawn from nothing but the decider's view and log.

import type { TowerRisk } from '../../../risk/runs';
import type { CarbonMove } from '../../../rules/carbon/move';
import type { CarbonRules } from '../../../rules/carbon/rules';
import type { CarbonState } from '../../../rules/carbon/state';
import type { CarbonTypes } from '../../../rules/carbon/types';
import type { Random } from '../../../rules/core/random';
import type { Situation } from '../../bot';
import type { Judgement, Lesson } from '../../reviewer';
import { expertChoice } from '../bots/expert';
import { carbonHint, type CarbonHint } from '../bots/hint';
import { expertIn, finishTurn, type TurnOutcome, type Umpire } from './finish-turn';

/** What a turn comes to after one way of deciding, if the rest of it is played well. */
export type Upshot = Omit<TurnOutcome, 'chances'>;

export interface CarbonLesson extends Lesson<CarbonTypes> {
  readonly hint: CarbonHint;
  /** The actions that were to follow the hint's. */
  readonly rest: readonly CarbonMove[];
  /** The move that the hint's is in place of. */
  readonly mistake: CarbonMove;
  readonly played: Upshot;
  readonly better: Upshot;
}

interface Trial {
  readonly played: TurnOutcome;
  readonly better: TurnOutcome;
}

/** Samples are drawn until the loss has this standard error. Only a draw makes them differ much. */
const SAMPLES = { fewest: 2, most: 12, error: 0.01 };

const MOVE_KEYS = 'type card source plants substitutes cities target kind city rival'.split(' ');

const textOf = (move: CarbonMove) => JSON.stringify(move, MOVE_KEYS);
const mean = (values: readonly number[]) => values.reduce((a, b) => a + b, 0) / values.length;

function isSettled(losses: readonly number[]): boolean {
  if (losses.length < SAMPLES.fewest) return false;
  const middle = mean(losses);
  const variance = mean(losses.map((loss) => (loss - middle) * (loss - middle)));
  return (
    losses.length === SAMPLES.most || Math.sqrt(variance / (losses.length - 1)) < SAMPLES.error
  );
}

/** The move, and the expert's payment if it needs one. */
function withPayment(rules: CarbonRules, world: CarbonState, risk: TowerRisk, move: CarbonMove) {
  const moves = [move];
  let { state } = rules.apply(world, move);
  while (state.phase.step === 'paying') {
    moves.push(expertIn(rules, state, risk).move);
    ({ state } = rules.apply(state, moves.at(-1)!));
  }
  return moves;
}

/** The first of these moves that is not among the `others`. */
function firstNotIn(moves: readonly CarbonMove[], others: readonly CarbonMove[]) {
  return moves.find((move) => !others.map(textOf).includes(textOf(move)));
}

function upshotOf(outcomes: readonly TurnOutcome[]): Upshot {
  const stars = outcomes.map((outcome) => outcome.stars).sort((a, b) => a - b);
  return { fall: mean(outcomes.map(({ fall }) => fall)), stars: stars[stars.length >> 1]! };
}

/** `inTheirHands` turns a chance with the expert at the decider's side into one without. */
export function judgeDecision(
  umpire: Umpire,
  situation: Situation<CarbonTypes>,
  moves: readonly CarbonMove[],
  random: Random,
  inTheirHands: (chance: number) => number,
): Judgement<CarbonTypes> {
  const { rules } = umpire;
  const { view, seen, towerRisk } = situation;
  const { seat } = moves[0]!;
  // With the generator as it came, this is the very hint that the table would have given.
  const hintRandom = { ...random };
  const { move, plan } = expertChoice(rules, situation, random);
  const rest = plan?.rest ?? [];
  const firstWorld = rules.sample(view, seen, random);
  const advised = withPayment(rules, firstWorld, towerRisk, move);
  const [mistake, missed] = [firstNotIn(moves, advised), firstNotIn(advised, moves)];

  const trials: Trial[] = [];
  const lossIn = ({ played, better }: Trial) => better.chances[seat]! - played.chances[seat]!;
  while (!isSettled(trials.map(lossIn))) {
    const world = trials.length === 0 ? firstWorld : rules.sample(view, seen, random);
    const better = finishTurn(umpire, world, towerRisk, [...advised, ...rest]);
    trials.push({ better, played: mistake ? finishTurn(umpire, world, towerRisk, moves) : better });
  }
  const chanceIf = (way: keyof Trial) =>
    inTheirHands(mean(trials.map((trial) => trial[way].chances[seat]!)));

  function lesson(): CarbonLesson {
    const onlyPayment = missed?.type === 'pay';
    const hint: CarbonHint = onlyPayment
      ? { move: missed, reason: { why: 'least-missed' } }
      : carbonHint(rules, situation, { ...hintRandom });
    const cities = 'cities' in hint.reason ? hint.reason.cities : null;
    return {
      hint,
      topic: cities ? cities.map(({ id }) => id).join() : textOf(hint.move),
      rest: onlyPayment ? [] : rest,
      mistake: onlyPayment ? mistake! : moves[0]!,
      played: upshotOf(trials.map(({ played }) => played)),
      better: upshotOf(trials.map(({ better }) => better)),
    };
  }

  const chance = chanceIf('better');
  return { chance, loss: Math.max(0, chance - chanceIf('played')), lesson };
}
