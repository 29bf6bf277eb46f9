import { useEffect } from 'react';
import type { Match } from '../../match/match-state';
import type { MatchSetup } from '../../match/setup';
import type { GameTypes } from '../../rules/core/contract';
import { phrase, type Cue } from './cues';
import { freshEvents } from './fresh-events';
import { play } from './speaker';

/** Sounds each move as it is made. Sound carries, so `cueOf` gets events as an onlooker sees them. */
export function useEventSounds<G extends GameTypes>(
  match: Match<G>,
  cueOf: (event: G['event'], setup: MatchSetup) => Cue | null,
): void {
  useEffect(
    () =>
      match.store.subscribe((now, earlier) => {
        const events = freshEvents(now, earlier).map((event) => match.rules.viewEvent(event, null));
        play(phrase(events.flatMap((event) => cueOf(event, match.setup) ?? [])));
      }),
    [match, cueOf],
  );
}
