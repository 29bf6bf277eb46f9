import { useMemo } from 'react';
import { useStore } from 'zustand';
import type { Stage } from './stage';
import { oddsOf, type Stakes } from './stakes';

/** The odds for where a person aims, or for what a simulated hand intends. */
export function useOdds({ store }: Stage, { hand, rival, placing }: Stakes) {
  const settings = useStore(store, (state) => state.settings);
  const tower = useStore(store, (state) => state.tower);
  const aiming = useStore(store, (state) => state.aiming);
  const next = rival?.hand;
  return useMemo(
    () => oddsOf(settings, tower, [hand, next ?? hand], aiming ?? placing),
    [settings, tower, hand, next, aiming, placing],
  );
}
