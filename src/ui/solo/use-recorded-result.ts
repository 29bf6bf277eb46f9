import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import type { Match } from '../../match/match-state';
import { NO_BUMPS } from '../../physics/preset';
import { recordResult, soloResult } from '../../store/results';
import { builtInName, titleOf } from '../parts/preset-names';

/** Adds a solo game to the record as soon as it is over. Answers false if storage refused it. */
export function useRecordedResult(id: string | null, { setup, store }: Match): boolean {
  const result = useStore(store, (state) => state.result);
  const [kept, setKept] = useState(true);

  useEffect(() => {
    // A game that was over when it was opened may be anybody's, from a file.
    if (!result || id === null || store.getInitialState().result) return;
    // Table bumps are an option of the set-up, and make no other preset.
    const builtIn = builtInName({ ...setup.preset, bumps: NO_BUMPS });
    const preset = { name: builtIn ?? titleOf(setup.preset), builtIn: builtIn !== undefined };
    const entry = soloResult({ id, preset }, setup, result);
    if (entry) recordResult(entry).catch(() => setKept(false));
  }, [id, setup, store, result]);

  return kept;
}
