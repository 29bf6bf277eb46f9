import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import type { Match } from '../../match/match-state';
import { NO_BUMPS } from '../../physics/preset';
import { recordResult, soloResult } from '../../store/results';
import type { SaveSlot } from '../../store/save-slot';
import { knownName, titleOf } from '../parts/preset-names';

/** Adds a solo game to the record as soon as it is over. Answers false if storage refused it. */
export function useRecordedResult(save: SaveSlot | null, match: Match): boolean {
  const { setup, store } = match;
  const result = useStore(store, (state) => state.result);
  const id = useStore(store, () => (save?.endedHere(match) ? save.id : null));
  const [kept, setKept] = useState(true);

  useEffect(() => {
    if (!result || id === null) return;
    // Table bumps are an option of the set-up, and make no other preset.
    const builtIn = knownName({ ...setup.preset, bumps: NO_BUMPS });
    const preset = { name: builtIn ?? titleOf(setup.preset), builtIn: builtIn !== undefined };
    const entry = soloResult({ id, preset }, setup, result);
    if (entry) recordResult(entry).catch(() => setKept(false));
  }, [id, setup, result]);

  return kept;
}
