import type { Seat } from '../../../rules/core/contract';
import { outlookAt } from '../../../rules/power-play/forecast';
import type { PlayEvent } from '../../../rules/power-play/log';
import { outlooks } from '../../../rules/power-play/round-end-outlook';
import type { PlayView } from '../../../rules/power-play/view';
import { stepsTaken } from '../round-end';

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

/** `board` is the view as some move would leave it. */
export function prospectsOf(view: PlayView, log: readonly PlayEvent[], board = view): Prospect[] {
  const steps = stepsTaken(log);
  const check = steps.find(({ step }) => step === 'influence');
  const ahead = steps.some(({ step }) => step === 'effects') ? null : outlooks(board);
  return board.locations.map((location, index) => {
    const outlook = ahead?.[index] ?? outlookAt(board, location);
    if (!check) return { ...outlook, settled: false };
    const point = check.events
      .filter((event) => event.type === 'scored')
      .find(({ source }) => source === location.id);
    const { influence } = location;
    return { ...outlook, influence, dominator: point?.seat ?? null, settled: true };
  });
}
