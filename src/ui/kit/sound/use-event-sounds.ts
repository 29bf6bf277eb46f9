import { useEffect } from 'react';
import { newEvents, type GameClient } from '../../../match/client';
import type { TableSetup } from '../../../match/setup';
import type { GameTypes } from '../../../rules/core/contract';
import { phrase, type Cue } from './cues';
import { play } from './speaker';

/** Sounds each move as it is made. Sound carries, so `cueOf` gets events as an onlooker sees them. */
export function useEventSounds<G extends GameTypes>(
  client: GameClient<G>,
  cueOf: (event: G['event'], setup: TableSetup) => Cue | null,
): void {
  useEffect(
    () =>
      client.store.subscribe((now, earlier) => {
        const events = newEvents(now, earlier).map((event) => client.rules.viewEvent(event, null));
        play(phrase(events.flatMap((event) => cueOf(event, now.setup) ?? [])));
      }),
    [client, cueOf],
  );
}
