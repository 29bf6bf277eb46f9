import type { Judgement, Lesson } from '../../games/reviewer';
import { isTowerMove } from '../../match/engine/record';
import { seedFor } from '../../match/engine/seeds';
import type { Seat } from '../../rules/core/contract';
import { createRandom } from '../../rules/core/random';
import type { FinishedGame } from './finished-game';
import type { ReviewedTurn } from './turns';

export interface ReviewedMove extends Pick<Judgement, 'chance' | 'loss'> {
  /** Its place among the save's moves. The small steps that go with it have no entry. */
  readonly index: number;
  readonly seat: Seat;
}

export interface Mistake extends ReviewedMove {
  readonly round: number;
  readonly lesson: Lesson;
}

export type JudgedMove = ReviewedMove & Judgement;

/** A smaller loss is within what the chances themselves get wrong. */
export const LEAST_MISTAKE = 0.05;
const MOST_MISTAKES = 3;

/** The decision that begins with the move at `index`, or `null` if none does. */
export function judgeMove(game: FinishedGame, index: number): JudgedMove | null {
  const { setup, rules, reviewer, moves } = game;
  const seatMove = (at: number) => {
    const move = moves[at];
    return move && !isTowerMove(move) ? move : undefined;
  };
  const goesOn = (at: number) => {
    const move = seatMove(at);
    return move !== undefined && rules.isSmallStep(move, seatMove(at - 1));
  };
  const first = seatMove(index);
  if (!first || goesOn(index)) return null;
  const step = [first];
  while (goesOn(index + step.length)) step.push(seatMove(index + step.length)!);
  const random = createRandom(seedFor('bot', setup, index));
  const judgement = reviewer.judge(game.situationAt(index, first.seat), step, random);
  return judgement && { index, seat: first.seat, ...judgement };
}

/** A seat's costliest decisions, the worst first. No two share a turn, or teach the same thing. */
export function mistakesOf(
  seat: Seat,
  judged: readonly JudgedMove[],
  turns: readonly ReviewedTurn[],
): Mistake[] {
  const turnOf = ({ index }: ReviewedMove) => turns.find(({ to }) => index < to)!;
  const costly = judged
    .filter((move) => move.seat === seat && move.loss >= LEAST_MISTAKE)
    .sort((a, b) => b.loss - a.loss);
  const named: Mistake[] = [];
  for (const move of costly) {
    if (named.length === MOST_MISTAKES) break;
    if (named.some((other) => turnOf(other) === turnOf(move))) continue;
    const lesson = move.lesson();
    if (named.some((other) => other.lesson.topic === lesson.topic)) continue;
    named.push({ ...move, round: turnOf(move).round, lesson });
  }
  return named;
}
