import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { parsePresetCode } from '../../files/preset-link';
import type { Preset } from '../../physics/preset';
import { labWork } from '../../storage/lab-work';
import { listPresets } from '../../storage/saved-presets';

/** The presets that were saved in the Tower Lab, and then those that are still being worked on. */
export function useOwnPresets(): Preset[] {
  const drafts = useStore(labWork, (work) => work.drafts);
  const [saved, setSaved] = useState<Preset[]>([]);
  useEffect(() => {
    // Blocked storage holds no presets.
    listPresets().then(
      (entries) => setSaved(entries.flatMap(({ preset }) => preset ?? [])),
      () => setSaved([]),
    );
  }, []);
  return [...saved, ...drafts.map(({ code }) => parsePresetCode(code))];
}
