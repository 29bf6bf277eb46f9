// Luck is the chance after what happened, less the average chance over all that could have happened.
// So it averages nothing, and whatever else moves a chance is down to somebody's choices.

import type { Chances } from '../../games/reviewer';
import { attempt, isTowerMove } from '../../match/engine/record';
import { chanceToStand, type TowerRisk } from '../../risk/runs';
import type { GameTypes, Seat, Step } from '../../rules/core/contract';
import { createRandom, deriveSeed } from '../../rules/core/random';
import type { FinishedGame } from './finished-game';

interface Stroke {
  /** It belongs to the turn that holds the move with this index. */
  readonly index: number;
  readonly expected: Chances;
  readonly actual: Chances;
}

export type Luck = Stroke &
  /** The cards and cities that turned up, and the weather on the back of the next. */
  (
    | { readonly source: 'cards' }
    /** One action's blocks, which had this `risk` together, or a bump, which has no seat. */
    | {
        readonly source: 'tower';
        readonly seat: Seat | null;
        readonly risk: number;
        readonly fell: boolean;
      }
  );

/** The cards that came are set against so many other deals. */
const OTHER_DEALS = 4;

const randomAt = ({ setup }: FinishedGame, index: number) =>
  createRandom(deriveSeed(setup.seed, index));

/** The chances at the position after `made` moves, or at another `state` with the same tower. */
function foreseen(game: FinishedGame, made: number, state = game.steps[made]!.state): Chances {
  const { reviewer, riskAt } = game;
  return reviewer.foresee(state, riskAt(made, reviewer.turnOf(state).seat), randomAt(game, made));
}

function cardLuck(game: FinishedGame, index: number): Luck | null {
  const { rules, reviewer, moves, steps } = game;
  if (!reviewer.turnsUpCards(steps[index + 1]!)) return null;
  const random = randomAt(game, index);
  const others = Array.from({ length: OTHER_DEALS }, () => {
    // The move was legal, and the order of a deck has no say in that.
    const step = attempt(rules, reviewer.redeal(steps[index]!.state, random), moves[index]!);
    return foreseen(game, index + 1, (step as Step<GameTypes>).state);
  });
  const expected = others[0]!.map(
    (_, seat) => others.reduce((sum, chances) => sum + chances[seat]!, 0) / OTHER_DEALS,
  );
  // What is dealt as a turn ends is the next turn's luck.
  const belongsTo = Math.min(index + 1, moves.length - 1);
  return { source: 'cards', index: belongsTo, expected, actual: foreseen(game, index + 1) };
}

/** Of the run of blocks that ends with this move, if one does. */
function towerLuck(game: FinishedGame, index: number): Luck | null {
  const { rules, reviewer, moves, steps, riskAt } = game;
  const move = moves[index]!;
  if (!isTowerMove(move)) return null;
  const fell = move.outcome === 'collapsed';
  if (move.type === 'bump') {
    if (!fell) return null;
    const [expected, actual] = [foreseen(game, index), foreseen(game, index + 1)];
    return { source: 'tower', index, expected, actual, seat: null, risk: 0, fell };
  }
  const { block, of } = rules.pending(steps[index]!.state).find((each) => each.by === 'tower')!;
  if (!fell && block < of) return null;

  const { seat } = move;
  const first = index - block + 1;
  const [before, after] = [riskAt(first, seat), riskAt(index + 1, seat)];
  const stood = Array<number>(of).fill(0);
  const known = fell
    ? { ...before, own: [1] }
    : { ...after, own: [...stood, ...after.own], next: [...stood, ...after.next] };
  const given = (risk: TowerRisk) =>
    reviewer.foresee(steps[first]!.state, risk, randomAt(game, first));
  const risk = 1 - chanceToStand(before.own, of);
  return {
    source: 'tower',
    index,
    expected: given(before),
    actual: given(known),
    seat,
    risk,
    fell,
  };
}

/** What chance did with the move at `index`. */
export function luckOf(game: FinishedGame, index: number): Luck[] {
  return [towerLuck(game, index), cardLuck(game, index)].filter((luck) => luck !== null);
}
