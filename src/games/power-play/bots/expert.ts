import type { Random } from '../../../rules/core/random';
import { decider } from '../../../rules/power-play/board';
import { draftOf } from '../../../rules/power-play/draft';
import type { PlayMove } from '../../../rules/power-play/move';
import { makeMove } from '../../../rules/power-play/rules';
import { sample } from '../../../rules/power-play/sample';
import type { PlayState } from '../../../rules/power-play/state';
import type { PlayView } from '../../../rules/power-play/view';
import { moveAtAGlance } from './at-a-glance';
import { rankedMoves } from './regular';
import { standing } from './standing';
import { bestAnswered } from './try-out';

/** Its budget: the moves that it weighs, and the guesses at the hidden cards in each heat. */
const CANDIDATES = 8;
const WORLDS_A_HEAT = 6;
/** Its play-outs use no abilities, so they overrate a move that ends a turn early. */
const TRUST_IN_RANK = 0.04;

/** Where a seat stands at the start of the next round, if everyone plays on at a glance. */
function standingAtRoundEnd(world: PlayState, move: PlayMove): number {
  const draft = draftOf(world);
  makeMove(draft, move);
  let { state } = draft;
  while (state.round === world.round && state.phase.step !== 'over') {
    const next = moveAtAGlance(state, state.secrets[decider(state)]!.hand);
    if (next) makeMove({ ...draft, state }, next);
    else state = bestAnswered(state);
  }
  return standing(state, move.seat);
}

/** Plays the round out after each of the regular's best moves. Every heat drops the worse half. */
export function expertMove(view: PlayView, random: Random): PlayMove {
  const ranked = rankedMoves(view, random);
  // Time spent in a window would tell the table that it holds a response.
  if (view.stack.length > 0 && !view.question) return ranked[0]!;
  let field = ranked
    .slice(0, CANDIDATES)
    .map((move, rank) => ({ move, handicap: TRUST_IN_RANK * rank, total: 0 }));
  while (field.length > 1) {
    for (let guess = 0; guess < WORLDS_A_HEAT; guess++) {
      const world = sample(view, random);
      for (const entry of field)
        entry.total += standingAtRoundEnd(world, entry.move) - entry.handicap;
    }
    field = field.sort((a, b) => b.total - a.total).slice(0, Math.ceil(field.length / 2));
  }
  return field[0]!.move;
}
