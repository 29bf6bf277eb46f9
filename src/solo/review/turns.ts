import type { Chances } from '../../games/reviewer';
import type { Seat } from '../../rules/core/contract';
import type { FinishedGame } from './finished-game';

/** One turn, with every seat's chance of winning as it began and ended. */
export interface ReviewedTurn {
  readonly seat: Seat;
  readonly round: number;
  /** It holds the moves from index `from` up to, but not including, `to`. */
  readonly from: number;
  readonly to: number;
  readonly before: Chances;
  readonly after: Chances;
}

/** Every turn that was played. The chances take all the hands into account, and end at the result. */
export function turnsOf({ reviewer, moves, steps, riskAt }: FinishedGame): ReviewedTurn[] {
  const deal = steps[0]!.state;
  const turns: ReviewedTurn[] = [];
  let from = 0;
  let before = reviewer.chancesAtDeal(deal, riskAt(0, reviewer.turnOf(deal).seat));
  for (let to = 1; to <= moves.length; to++) {
    const [{ state }, step] = [steps[to - 1]!, steps[to]!];
    if (to < moves.length && !reviewer.endsTurn(state, step)) continue;
    const { seat, round } = reviewer.turnOf(state);
    const after = reviewer.chancesAfter(state, step, riskAt(to, seat));
    turns.push({ seat, round, from, to, before, after });
    [from, before] = [to, after];
  }
  return turns;
}
