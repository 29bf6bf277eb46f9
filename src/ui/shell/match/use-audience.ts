import { useState } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/shallow';
import type { Match } from '../../../match/match-state';
import type { Viewer } from '../../../rules/core/contract';
import { audienceFor, type Audience } from '../../../store/audience';
import { useWhenHidden } from './use-when-hidden';

export function useAudience(match: Match): Audience & { liftCurtain: () => void } {
  const [holder, setHolder] = useState<Viewer>(null);
  const audience = useStore(
    match.store,
    useShallow((state) => audienceFor(match.setup, holder, state)),
  );
  // Once a hand has been put away, the screen may have been passed to anyone.
  if (holder !== null && audience.viewer !== holder) setHolder(null);
  useWhenHidden(() => setHolder(null));
  return { ...audience, liftCurtain: () => setHolder(audience.curtainFor) };
}
