// Times the people at a table, from which set-up says how long their next game will take.

import { useEffect, useState } from 'react';
import type { ClientState, GameClient } from '../../match/client';
import type { PlayedGame } from './sitting';

/** A longer wait for one step is a break, and counts as no more than this. */
const LONGEST_STEP_SECONDS = 90;

function waitsForPerson({ waitsFor, deciding, towerAction: action, setup }: ClientState): boolean {
  if (action?.type === 'stack') return setup.seats[action.seat!]!.player === 'human';
  return (waitsFor ?? deciding) !== null;
}

export class PaceMeter {
  readonly #store: GameClient['store'];
  readonly #firstMove: number;
  #seconds = 0;

  constructor(store: GameClient['store']) {
    this.#store = store;
    this.#firstMove = store.getState().movesMade;
  }

  /** Runs until the returned function is called. It reports a game of which it saw at least half. */
  run(report: (seconds: number, turns: number) => void, clock = () => performance.now()) {
    let since = clock();
    return this.#store.subscribe(({ result, movesMade }, before) => {
      const now = clock();
      if (waitsForPerson(before)) {
        this.#seconds += Math.min((now - since) / 1000, LONGEST_STEP_SECONDS);
      }
      since = now;
      const seen = 1 - this.#firstMove / movesMade;
      if (result && !before.result && seen >= 0.5) report(this.#seconds, result.turns * seen);
    });
  }
}

/** A guide is not timed, as it is not saved: reading takes longer than playing. */
export function usePaceMeter({ client: { store }, local }: PlayedGame, paused: boolean): void {
  const save = local?.save;
  const [meter] = useState(() => new PaceMeter(store));
  useEffect(() => {
    if (paused || !save) return undefined;
    return meter.run((seconds, turns) => {
      import('../../storage/pace')
        .then(({ recordPace }) => recordPace(store.getState().setup, seconds, turns))
        // Set-up does as well without this game.
        .catch(() => {});
    });
  }, [meter, store, save, paused]);
}
