import type { Seat } from '../../../rules/core/contract';
import type { Random } from '../../../rules/core/random';
import { draftOf } from '../../../rules/reactor-99/draft';
import { legalMoves } from '../../../rules/reactor-99/legal-moves';
import type { ReactorMove } from '../../../rules/reactor-99/move';
import { makeMove } from '../../../rules/reactor-99/rules';
import type { ReactorState } from '../../../rules/reactor-99/state';
import type { ReactorTypes } from '../../../rules/reactor-99/types';
import type { ReactorView } from '../../../rules/reactor-99/view';
import type { Situation } from '../../bot';
import { likelyWorlds } from './read-hands';
import { regularMove } from './regular';

/** Its budget: the layouts of the hidden cards that each move is tried against. */
const WORLDS = 60;
/** The standard errors by which a move has to beat the rule of thumb, so that luck is not followed. */
const DOUBT = 1;

/** Who overloads if this move is made and everyone then plays by rule of thumb. */
function loserAfter(world: ReactorState, move: ReactorMove): Seat | null {
  const draft = draftOf(world);
  const { state } = draft;
  makeMove(draft, move);
  while (state.phase.step === 'play') {
    makeMove(draft, regularMove(state.players[state.turn.seat]!.hand, state));
  }
  return state.phase.step === 'meltdown' ? state.turn.seat : null;
}

/** Two cards of one kind are one choice. */
function choiceOf({ hand }: ReactorView, move: ReactorMove): string {
  if (move.type !== 'play') return move.type;
  return `${hand.find(({ id }) => id === move.card)!.kind} ${move.value}`;
}

/** Counts the cards, reads the rivals' hands, and plays the round out after each of its choices. */
export function expertMove({ view, seen }: Situation<ReactorTypes>, random: Random): ReactorMove {
  const usual = regularMove(view.hand, view);
  const others = new Map(legalMoves(view).map((move) => [choiceOf(view, move), move]));
  others.delete(choiceOf(view, usual));
  if (others.size === 0) return usual;

  const worlds = likelyWorlds(view, seen, WORLDS, random);
  const losses = (move: ReactorMove) =>
    worlds.map((world) => loserAfter(world, move) === move.seat);
  const usualLosses = losses(usual);
  let [best, mostGain] = [usual, 0];
  for (const move of others.values()) {
    const differences = losses(move).filter((lost, world) => lost !== usualLosses[world]);
    const spoilt = differences.filter((lost) => lost).length;
    const gain = differences.length - 2 * spoilt - DOUBT * Math.sqrt(differences.length);
    if (gain > mostGain) [best, mostGain] = [move, gain];
  }
  return best;
}
