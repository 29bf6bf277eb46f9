import type { Seat } from '../../rules/core/contract';
import type { LogLine } from '../kit/game-screen';

interface CatchUp {
  /** If not, the lines go back to the first turn of the game. */
  readonly hasPlayed: boolean;
  readonly lines: readonly LogLine[];
}

/** What the others have done since a seat's last turn ended, without the details. */
export function sinceLastTurn(log: readonly LogLine[], seat: Seat): CatchUp {
  const isOwnTurn = (line: LogLine) => line.tone === 'heading' && line.seat === seat;
  const isOthersTurn = (line: LogLine) => line.tone === 'heading' && line.seat !== seat;
  const own = log.slice(0, Math.max(0, log.findLastIndex(isOthersTurn))).findLastIndex(isOwnTurn);
  const from = log.findIndex((line, index) => index > own && isOthersTurn(line));
  const lines = from < 0 ? [] : log.slice(from).filter(({ tone }) => tone !== 'detail');
  return {
    hasPlayed: own >= 0,
    lines: lines.at(-1)?.tone === 'heading' ? lines.slice(0, -1) : lines,
  };
}
