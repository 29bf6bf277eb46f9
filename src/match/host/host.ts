// The host owns a match. Clients reach it only by messages, and learn only what they may know.

import type { GameTypes, Seat } from '../../rules/core/contract';
import { IN_THIS_THREAD, type Thinker } from '../engine/bot-move';
import type { Match } from '../engine/match-state';
import type { Connect, RemoteTerms } from '../protocol';
import { peopleAt } from '../setup';
import { autoplay } from './autoplay';
import { autosave } from './autosave';
import { Connection, type HostedTable } from './connection';
import { receive } from './receive';
import { tickRelay } from './tick-relay';
import { Versions } from './versions';

interface HostOptions {
  readonly thinker?: Thinker;
  /** Called whenever there is something new to keep. */
  readonly save?: (match: Match) => void;
  readonly remote?: RemoteTerms;
  /** Above any version that an earlier host of this game gave out. */
  readonly firstVersion?: number;
}

interface Host {
  readonly table: HostedTable;
  /** A way in for one screen, at which these seats' people sit. With none, it only watches. */
  connect(seats: readonly Seat[]): Connect;
  /** Takes the function that the screen gave to `Connect`. */
  disconnect(deliver: (message: string) => void): void;
  /** Whether a bot plays for this person. It takes effect when the speed is next set. */
  cover(seat: Seat, isCovered: boolean): void;
}

export function createHost<G extends GameTypes>(
  match: Match<G>,
  { thinker = IN_THIS_THREAD, save, remote, firstVersion = 0 }: HostOptions = {},
): Host {
  const screens = new Map<(message: string) => void, Connection>();
  const covered = new Set<Seat>();
  const versions = new Versions(match, firstVersion);
  const relay = tickRelay(match, versions, () => table.connections);
  let stopAutoplay = () => {};

  const table: HostedTable = {
    match,
    versions,
    thinker,
    remote,
    covered,
    get connections() {
      return [...screens.values()];
    },
    runTicks: relay.run,
    forcedMove(seat) {
      if (!match.game.forcedMove) return null;
      const atScreen = table.connections.find(({ seats }) => seats.includes(seat))?.seats ?? [];
      const people = remote ? peopleAt(match.setup) : atScreen;
      const amongRivals = people.length > 1 && !match.setup.openHands;
      return match.game.forcedMove(match.view(seat), match.log(seat), amongRivals);
    },
    setSpeed(speed) {
      stopAutoplay();
      if (speed === null) return;
      const [{ forcedMove }, { think }] = [table, thinker];
      const inAnyOrder = remote !== undefined;
      stopAutoplay = autoplay(match, { think, forcedMove, speed, covered, inAnyOrder, onFailure });
    },
  };

  function onFailure(error: unknown): void {
    const cause = error instanceof Error ? error.message : String(error);
    for (const connection of screens.values()) connection.send({ type: 'failed', cause });
  }

  function updateAll(): void {
    relay.flush();
    for (const connection of screens.values()) connection.update();
  }

  if (save) autosave(match, save);
  match.store.subscribe(updateAll);

  return {
    table,
    connect: (seats) => (deliver) => {
      match.forgetLongHold();
      const connection = new Connection(table, seats, deliver);
      screens.set(deliver, connection);
      updateAll();
      return (text) => receive(table, connection, text);
    },
    disconnect: (deliver) => void screens.delete(deliver),
    cover(seat, isCovered) {
      if (isCovered) covered.add(seat);
      else covered.delete(seat);
      for (const each of screens.values()) if (each.seats.includes(seat)) each.startAfresh();
    },
  };
}
