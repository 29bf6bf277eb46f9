// What a person is told as the screen comes back to them.

import type { Seat } from '../../rules/core/contract';
import type { LogLine } from '../kit/game-screen';

/** They fill two lines. The log has the rest. */
const MOST_SENTENCES = 3;

export interface NewsLine extends LogLine {
  /** The replay's timeline shows its event. */
  readonly marked?: boolean;
}

/** Where the others' play began after a seat's last turn. */
function endOfLastTurn(log: readonly LogLine[], seat: Seat): number {
  const isOwnTurn = (line: LogLine) => line.tone === 'heading' && line.seat === seat;
  const isOthersTurn = (line: LogLine) => line.tone === 'heading' && line.seat !== seat;
  const own = log.slice(0, Math.max(0, log.findLastIndex(isOthersTurn))).findLastIndex(isOwnTurn);
  const end = log.findIndex((line, index) => index > own && isOthersTurn(line));
  return end < 0 ? log.length : end;
}

/**
 * The few lines that matter most to a seat that has `seen` so many: what struck it or everyone,
 * then what was won, and then the last that any other player did. A reload forgets what was seen,
 * and the seat's last turn stands in for it.
 */
export function catchUp(log: readonly NewsLine[], seat: Seat, seen = 0): NewsLine[] {
  const unseen = log.slice(Math.max(seen, endOfLastTurn(log, seat)));
  const afterOwnMove = unseen.findIndex((line) => line.seat !== seat);
  const news = unseen.filter(
    ({ tone }, index) =>
      afterOwnMove >= 0 && index >= afterOwnMove && tone !== 'heading' && tone !== 'detail',
  );
  const weightOf = (line: NewsLine) =>
    line.tone === 'alarm' || line.against === seat ? 2 : Number(line.marked ?? false);
  const weighty = news.filter((line) => weightOf(line) > 0);
  const others = news.filter(
    (line) =>
      !weighty.some((each) => each.seat === line.seat) &&
      line === news.findLast((each) => each.seat === line.seat),
  );
  const chosen = [...others, ...weighty.toSorted((a, b) => weightOf(a) - weightOf(b))];
  return news.filter((line) => chosen.slice(-MOST_SENTENCES).includes(line));
}
