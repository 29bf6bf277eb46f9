import type { Phase } from '../../../../rules/power-grid/state';

/** The phases of a round in which players decide anything. */
export const STAGES = ['auction', 'buying', 'building', 'firing'] as const;
type Stage = (typeof STAGES)[number];

export function stageOf({ name }: Phase): Stage | null {
  if (name === 'over') return null;
  return name === 'buying' || name === 'building' || name === 'firing' ? name : 'auction';
}
