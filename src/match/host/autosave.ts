import type { Match } from '../engine/match-state';

/** Calls `save` whenever the match has changed in a way that a save holds. Gives the way to stop. */
export function autosave(match: Match, save: (match: Match) => void): () => void {
  let { setup } = match;
  return match.store.subscribe((now, before) => {
    const handMoved =
      now.handwork !== before.handwork && now.handwork.length + before.handwork.length > 0;
    const played =
      handMoved || (['moves', 'placing', 'wreck'] as const).some((key) => now[key] !== before[key]);
    if (played || match.setup !== setup) save(match);
    ({ setup } = match);
  });
}
