// The host owns a match. Clients reach it only by messages, and learn only what they may know.

import type { GameTypes, Seat } from '../../rules/core/contract';
import { IN_THIS_THREAD, type Thinker } from '../engine/bot-move';
import type { Match } from '../engine/match-state';
import type { Connect } from '../protocol';
import { autoplay } from './autoplay';
import { autosave } from './autosave';
import { Connection, type HostedTable } from './connection';
import { receive } from './receive';
import { Versions } from './versions';

interface HostOptions {
  readonly thinker?: Thinker;
  /** Called whenever there is something new to keep. */
  readonly save?: (match: Match) => void;
}

interface Host {
  /** A way in for one screen, at which these seats' people sit. With none, it only watches. */
  connect(seats: readonly Seat[]): Connect;
}

export function createHost<G extends GameTypes>(
  match: Match<G>,
  { thinker = IN_THIS_THREAD, save }: HostOptions = {},
): Host {
  const connections: Connection[] = [];
  const versions = new Versions(match);
  let stopAutoplay = () => {};

  const table: HostedTable = {
    match,
    versions,
    thinker,
    connections,
    forcedMove(seat) {
      if (!match.game.forcedMove) return null;
      const people = connections.find(({ seats }) => seats.includes(seat))?.seats ?? [];
      const screenIsPassed = people.length > 1 && !match.setup.openHands;
      return match.game.forcedMove(match.view(seat), match.log(seat), screenIsPassed);
    },
    setSpeed(speed) {
      stopAutoplay();
      if (speed === null) return;
      const { forcedMove } = table;
      stopAutoplay = autoplay(match, { think: thinker.think, forcedMove, speed, onFailure });
    },
  };

  function onFailure(error: unknown): void {
    const cause = error instanceof Error ? error.message : String(error);
    for (const connection of connections) connection.send({ type: 'failed', cause });
  }

  if (save) autosave(match, save);
  match.store.subscribe(() => {
    for (const connection of connections) connection.update();
  });

  return {
    connect: (seats) => (deliver) => {
      const connection = new Connection(table, seats, deliver);
      connections.push(connection);
      for (const each of connections) each.update();
      return (text) => receive(table, connection, text);
    },
  };
}
