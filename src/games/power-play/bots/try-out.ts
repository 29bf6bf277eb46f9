import { decider } from '../../../rules/power-play/board';
import type { PlayMove } from '../../../rules/power-play/move';
import { unopposed } from '../../../rules/power-play/rehearsal';
import type { PlayState } from '../../../rules/power-play/state';
import { optionsOf } from '../../../rules/power-play/targets';
import { viewOf } from '../../../rules/power-play/view';
import { bestOf } from './choices';
import { keepWorth, standing } from './standing';

/** The answers to the open question. Of the cards in a hand, only the one least missed. */
function answersIn(state: PlayState): PlayMove[] {
  const seat = decider(state);
  const view = viewOf(state, seat);
  const question = state.question!;
  const options =
    question.pick === 'hand'
      ? [bestOf(view.hand, (card) => -keepWorth(state, seat, card)).id]
      : optionsOf(view, question);
  return options.map((option) => ({ type: 'choose', seat, option }));
}

/** The table once a move has resolved, if nobody responds and each question gets its best answer. */
export function tryOut(world: PlayState, move: PlayMove): PlayState {
  const { state } = unopposed(world, move);
  return state.question ? bestAnswered(state) : state;
}

export function bestAnswered(state: PlayState): PlayState {
  const seat = decider(state);
  return bestOf(
    answersIn(state).map((answer) => tryOut(state, answer)),
    (after) => standing(after, seat),
  );
}
