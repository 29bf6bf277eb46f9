import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { NO_BUMPS } from '../../physics/preset';
import { recordResult, soloResult } from '../../storage/results';
import type { LocalGame } from '../../storage/saves/local-game';
import { knownName, titleOf } from '../kit/preset-names';

/** Adds a solo game to the record as soon as it is over. Answers false if storage refused it. */
export function useRecordedResult({ client, save }: LocalGame): boolean {
  const setup = useStore(client.store, (state) => state.setup);
  const result = useStore(client.store, (state) => state.result);
  const id = result && save?.endedHere() ? save.id : null;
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
