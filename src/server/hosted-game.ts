// The game in a room: the host of a local game, with a clock of its own.

import type { Thinker } from '../match/engine/bot-move';
import type { Match } from '../match/engine/match-state';
import { createHost } from '../match/host/host';
import { towerClock } from '../match/host/tower-clock';
import type { RemoteTerms } from '../match/protocol';
import { PATIENCE_SECONDS } from '../rooms/limits';
import type { Seat } from '../rules/core/contract';

/** More versions than a game goes through between two revisions of its room. */
const VERSIONS_IN_REVISION = 2 ** 20;

interface Hosting {
  readonly terms: RemoteTerms;
  readonly thinker: Thinker;
  /** The room's, which no earlier host of the room has had. */
  readonly revision: number;
  /** There is something to store, before anyone hears of it. */
  readonly onChange: () => void;
  readonly onFailure: (error: unknown) => void;
}

export type HostedGame = ReturnType<typeof hostGame>;

export function hostGame(match: Match, { terms, thinker, revision, onChange, onFailure }: Hosting) {
  // A hand's controls are not stored as they come. After a crash, that block is picked up again.
  function worthStoring() {
    const { moves, placing } = match.store.getState();
    return { moves, placing, setup: match.setup };
  }

  let stored = worthStoring();
  let lastMoveAt = Date.now();
  let stopClock = () => {};
  let runningFor = '';

  function save(): void {
    const now = worthStoring();
    if (now.moves === stored.moves && now.placing === stored.placing && now.setup === stored.setup)
      return;
    if (now.moves !== stored.moves) lastMoveAt = Date.now();
    stored = now;
    onChange();
  }

  const firstVersion = revision * VERSIONS_IN_REVISION;
  const host = createHost(match, { thinker, save, remote: terms, firstVersion });

  function waitingFor(): Seat[] {
    const { pending } = match.store.getState();
    return [...new Set(pending.map((each) => (each.by === 'tower' ? each.seat : each.by)))];
  }

  return {
    match,
    host,
    waitingFor,
    isHeldUpBy: (seat: Seat) =>
      waitingFor().includes(seat) && Date.now() - lastMoveAt >= PATIENCE_SECONDS * 1000,
    /** Call it whenever someone has come, gone or been covered. */
    run(isRunning: boolean): void {
      // Every pause begins again, so a watcher who comes and goes must not count as a change.
      const { connections, covered } = host.table;
      const present = connections.flatMap(({ seats }) => seats);
      const table = JSON.stringify({ isRunning, present, covered: [...covered] });
      if (table === runningFor) return;
      runningFor = table;
      stopClock();
      host.table.setSpeed(isRunning ? terms.speed : null);
      if (isRunning) stopClock = towerClock(host.table, terms.speed, onFailure);
    },
  };
}
