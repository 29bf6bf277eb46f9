import type { Pose } from '../../physics/block';
import type { GameTypes, Rules, Step, TowerMove } from '../../rules/core/contract';
import type { Seed } from '../../rules/core/random';
import type { InputLog } from '../input-log';
import type { AssistedPlacing } from '../tower-script';

/** A collapse that nobody has yet seen to its end. */
export interface Wreck {
  /** The tower as it stood, and then the new block if there is one. */
  readonly built: readonly Pose[];
  /** The same blocks at the verdict. */
  readonly falling: readonly Pose[];
}

/** All that is needed to carry a game on. Plain JSON. */
export interface MatchRecord<G extends GameTypes = GameTypes> {
  /** The rules' revision when the game began, and the options that it began with. */
  readonly revision: number;
  readonly options: G['options'];
  /** The whole state, hidden cards included. It never leaves the host, except in a save. */
  readonly state: G['state'];
  readonly moves: readonly (G['move'] | TowerMove)[];
  readonly events: readonly G['event'][];
  /** Since the last move, if a person has a block without a verdict. */
  readonly handwork?: InputLog;
  /** Since the last move, if an assisted seat has said how its block goes. */
  readonly placing?: AssistedPlacing;
  /** Of the last move, until `Match.clearWreck`. */
  readonly wreck?: Wreck;
}

export type AnyMove<G extends GameTypes> = G['move'] | TowerMove;

/** The record after one more move. */
export function extended<G extends GameTypes>(
  { revision, options, moves, events }: MatchRecord<G>,
  move: AnyMove<G>,
  step: Step<G>,
): MatchRecord<G> {
  return {
    revision,
    options,
    state: step.state,
    moves: [...moves, move],
    events: [...events, ...step.events],
  };
}

export function isTowerMove<G extends GameTypes>(move: AnyMove<G>): move is TowerMove {
  return move.type === 'stack' || move.type === 'bump';
}

interface History<G extends GameTypes> {
  /** The deal, and then a step for each move that the rules took. */
  readonly steps: readonly Step<G>[];
  /** Why they would not take the next move, or `null` if they took them all. */
  readonly refused: string | null;
}

/** Plays a record's moves again from the deal. The tower's answers are moves, so nothing is simulated. */
export function retrace<G extends GameTypes>(
  rules: Rules<G>,
  { options, moves }: MatchRecord<G>,
  seed: Seed,
): History<G> {
  const steps = [rules.setup(options, seed)];
  for (const move of moves) {
    const step = attempt(rules, steps.at(-1)!.state, move);
    if (typeof step === 'string') return { steps, refused: step };
    steps.push(step);
  }
  return { steps, refused: null };
}

/** The record as it stood when only so many of its moves had been made. */
export function rewound<G extends GameTypes>(
  { revision, options, moves }: MatchRecord<G>,
  steps: readonly Step<G>[],
  made: number,
): MatchRecord<G> {
  return {
    revision,
    options,
    state: steps[made]!.state,
    moves: moves.slice(0, made),
    events: steps.slice(0, made + 1).flatMap(({ events }) => events),
  };
}

/** The step that a well-formed move leads to, or the reason why the rules will not take it. */
export function attempt<G extends GameTypes>(
  rules: Rules<G>,
  state: G['state'],
  move: AnyMove<G>,
): Step<G> | string {
  if (!isTowerMove(move)) {
    return rules.refusal(rules.view(state, move.seat), move)?.reason ?? rules.apply(state, move);
  }
  try {
    return rules.tower?.apply(state, move) ?? 'game-has-no-tower';
  } catch {
    // The tower's rules have no refusals: they throw if they are not waiting for the move.
    return 'no-such-move-here';
  }
}
