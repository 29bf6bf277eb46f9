import { LIMIT } from '../../../../rules/reactor-99/meter';
import type { ReactorView } from '../../../../rules/reactor-99/view';

export const STRAINED_FROM = 70;
/** From here on, a 10 no longer fits. */
export const CRITICAL_FROM = LIMIT - 9;

export function strainOf(meter: number): 'easy' | 'strained' | 'critical' {
  if (meter >= CRITICAL_FROM) return 'critical';
  return meter >= STRAINED_FROM ? 'strained' : 'easy';
}

/** From 0, while the reactor is at ease, to 1 at the limit. */
export function heatOf({ meter, phase }: ReactorView): number {
  if (phase.step !== 'play') return phase.step === 'meltdown' ? 1 : 0;
  return Math.max(0, meter - STRAINED_FROM + 1) / (LIMIT - STRAINED_FROM + 1);
}
