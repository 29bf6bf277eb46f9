import type { Mistake } from '../../solo/review/decisions';
import type { Replay } from '../../storage/saves/local-game';
import type { EventMark, GameScreen } from '../kit/game-screen';

/** A step that is worth a visit. */
export type Mark = { readonly step: number } & (
  | EventMark
  /** `rank` counts from 0, the costliest. */
  | { readonly kind: 'mistake'; readonly rank: number }
);

export function eventMarks(replay: Replay, { markOf }: GameScreen): Mark[] {
  // What is on the table at the deal is nobody's doing.
  const steps = Array.from({ length: replay.lastStep }, (_, before) => before + 1);
  return steps.flatMap((step) =>
    replay.eventsOf(step).flatMap((event) => {
      const mark = markOf?.(event);
      return mark ? { ...mark, step } : [];
    }),
  );
}

/** It is at the position in which the mistake was about to be made. */
export function mistakeMark(replay: Replay, { index }: Mistake, rank: number): Mark {
  return { kind: 'mistake', rank, step: replay.stepAt(index) };
}

/** The nearest of these marks to a place on the timeline. Of two as near, the first. */
export function nearestMark(marks: readonly Mark[], step: number): Mark | undefined {
  return marks.toSorted((a, b) => Math.abs(a.step - step) - Math.abs(b.step - step))[0];
}
