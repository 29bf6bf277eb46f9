import type { Controls } from '../../physics/motion';
import type { Match } from '../engine/match-state';
import type { Connection } from './connection';
import type { Versions } from './versions';

/** Runs the tower's ticks, and passes them on to the screens that watch, many to a message. */
export function tickRelay(match: Match, versions: Versions, screens: () => readonly Connection[]) {
  let unsent: { action: number; from: number; ticks: (Controls | null)[] } | null = null;
  let sender: Connection | undefined;

  /** Must come before any update, which may tell what these ticks led to. */
  function flush(): void {
    if (!unsent) return;
    const message = { type: 'controls', ...unsent } as const;
    unsent = null;
    for (const screen of screens()) if (screen !== sender) screen.send(message);
  }

  /** Stops at the verdict. */
  function run(ticks: Iterable<Controls | null>, from?: Connection): void {
    const { motion } = match.store.getState().towerAction!;
    sender = from;
    for (const controls of ticks) {
      unsent ??= { action: versions.action, from: match.ticksRun(), ticks: [] };
      unsent.ticks.push(controls);
      match.tick(controls ?? undefined);
      if (motion.verdict) break;
    }
    flush();
  }

  return { run, flush };
}
