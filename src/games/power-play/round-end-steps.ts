import type { PlayEvent } from '../../rules/power-play/log';
import type { RoundEndStep } from '../../rules/power-play/state';

export interface TakenStep {
  readonly step: RoundEndStep;
  readonly events: readonly PlayEvent[];
}

/** The steps of this round's end that have begun, each with all that has come of it. */
export function stepsTaken(log: readonly PlayEvent[]): TakenStep[] {
  const steps: { step: RoundEndStep; events: PlayEvent[] }[] = [];
  for (const event of log.slice(log.findLastIndex(({ type }) => type === 'round-began') + 1)) {
    if (event.type === 'step-began') steps.push({ step: event.step, events: [] });
    else steps.at(-1)?.events.push(event);
  }
  return steps;
}

/** The latest step changed nothing, so nobody needs time to take it in. */
export function isLull(log: readonly PlayEvent[]): boolean {
  return stepsTaken(log).at(-1)?.events.length === 0;
}

/** Where the latest step did something. */
export function locationsTouched(log: readonly PlayEvent[]): string[] {
  return (stepsTaken(log).at(-1)?.events ?? []).flatMap((event) =>
    'location' in event ? (event.location ?? []) : event.type === 'scored' ? event.source : [],
  );
}
