import { useEffect, useState } from 'react';
import type { GameClient } from '../../../match/client';
import { peopleAt } from '../../../match/setup';
import { CUES, outcomeCue } from '../../kit/sound/cues';
import { play } from '../../kit/sound/speaker';

/** Before the first step, and before the winner is named. */
const PAUSE_MILLISECONDS = 1100;
const STEP_MILLISECONDS = 600;
/** The steps of a long count go faster, to fit in this. */
const LONGEST_COUNT_MILLISECONDS = 6000;

/** Their endings have been seen, so coming back from a replay shows only the outcome. */
const celebrated = new WeakSet<GameClient>();

function isSkip(event: Event): boolean {
  if (!(event.target instanceof Element) || event.target.closest('dialog, nav')) return false;
  if (!(event instanceof KeyboardEvent)) return true;
  const { key, repeat, ctrlKey, altKey, metaKey } = event;
  return !(repeat || ctrlKey || altKey || metaKey || key === 'Tab' || key === 'Shift');
}

/**
 * Shows a ceremony's steps one by one, and then sounds the outcome. A tap or a key skips to that, as
 * reduced motion does. A game that was already over when it was opened is shown whole, in silence.
 */
export function useCount(game: GameClient, steps: number) {
  const { store } = game;
  const [justEnded] = useState(() => !store.getInitialState().result && !celebrated.has(game));
  const end = steps + 1;
  const [reached, setReached] = useState(() => {
    const still = matchMedia('(prefers-reduced-motion: reduce)').matches;
    return justEnded && steps > 0 && !still ? 0 : end;
  });
  const counting = reached < end;
  const { setup, result, remote, viewer } = store.getState();
  const cue = outcomeCue(remote && viewer !== null ? [viewer] : peopleAt(setup), result!.winners);

  useEffect(() => {
    if (!counting) return undefined;
    const pace = Math.min(STEP_MILLISECONDS, LONGEST_COUNT_MILLISECONDS / steps);
    const timer = setTimeout(
      () => {
        if (reached < steps) play(CUES.token);
        setReached(reached + 1);
      },
      reached === 0 || reached === steps ? PAUSE_MILLISECONDS : pace,
    );
    const listening = new AbortController();
    for (const type of ['click', 'keydown']) {
      addEventListener(type, (event) => isSkip(event) && setReached(end), {
        signal: listening.signal,
      });
    }
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [counting, reached, steps, end]);

  useEffect(() => {
    if (counting || !justEnded || celebrated.has(game)) return;
    celebrated.add(game);
    play(CUES[cue]);
  }, [counting, justEnded, cue, game]);

  return {
    shown: Math.min(reached, steps),
    counting,
    cheers: justEnded && cue === 'win' && !counting,
    skip: () => setReached(end),
  };
}
