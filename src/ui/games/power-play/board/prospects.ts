import { stepsTaken } from '../../../../games/power-play/round-end-steps';
import type { Seat } from '../../../../rules/core/contract';
import type { PlayEvent } from '../../../../rules/power-play/log';
import { outlooks } from '../../../../rules/power-play/round-end-outlook';
import type { Board } from '../../../../rules/power-play/state';

/** How the influence check would go at a location, or how it has just gone. */
export interface Prospect {
  /** By seat. */
  readonly power: readonly number[];
  readonly influence: readonly number[];
  readonly strongest: Seat | null;
  readonly dominator: Seat | null;
  /** The check is over, and its point has been scored. */
  readonly settled: boolean;
}

export function prospectsOf(board: Board, log: readonly PlayEvent[]): Prospect[] {
  const check = stepsTaken(log).find(({ step }) => step === 'influence');
  const ahead = outlooks(board);
  return board.locations.map((location, index) => {
    const outlook = ahead[index]!;
    if (!check) return { ...outlook, settled: false };
    const point = check.events
      .filter((event) => event.type === 'scored')
      .find(({ source }) => source === location.id);
    const { influence } = location;
    return { ...outlook, influence, dominator: point?.seat ?? null, settled: true };
  });
}
