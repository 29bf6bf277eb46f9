import type { PlayedGame } from '../../match/host/replay';
import {
  judgeMove,
  mistakesOf,
  type JudgedMove,
  type Mistake,
  type ReviewedMove,
} from './decisions';
import { layOpen } from './finished-game';
import { luckOf, type Luck } from './luck';
import { turnsOf, type ReviewedTurn } from './turns';

/** Plain JSON. Every chance and loss is a share of one win. */
export interface Review {
  readonly moves: readonly ReviewedMove[];
  readonly turns: readonly ReviewedTurn[];
  readonly luck: readonly Luck[];
  /** By seat. */
  readonly mistakes: readonly (readonly Mistake[])[];
}

/**
 * Reviews a finished game, and calls `onMove` as it is done with each move. The same game gives the
 * same review. Throws an `InputError` if it cannot have one.
 */
export async function reviewGame(played: PlayedGame, onMove?: () => void): Promise<Review> {
  const game = await layOpen(played);
  const judged: JudgedMove[] = [];
  const luck: Luck[] = [];
  for (const index of game.moves.keys()) {
    const move = judgeMove(game, index);
    if (move) judged.push(move);
    luck.push(...luckOf(game, index));
    onMove?.();
  }
  const turns = turnsOf(game);
  return {
    moves: judged.map(({ index, seat, chance, loss }) => ({ index, seat, chance, loss })),
    turns,
    luck,
    mistakes: game.setup.seats.map((_, seat) => mistakesOf(seat, judged, turns)),
  };
}
