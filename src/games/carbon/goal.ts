// What a scenario asks of its player, who has the first seat. The rules never look at it.

import type { Scenario } from '../../rules/carbon/scenario';

/** A medal asks for at least its target of these... */
export const SOUGHT = [
  'stacked',
  'height',
  'margin',
  'overhang',
  'rivalTopples',
  'stars',
  'green',
  'wins',
  'lead',
] as const;

/** ...and for at most its target of these. */
export const AVOIDED = ['blocks', 'topples', 'rounds'] as const;

export type Measure = (typeof SOUGHT | typeof AVOIDED)[number];

export type Medal = readonly [measure: Measure, target: number];

/** A medal is won only with those before it. */
export type Goal = readonly [bronze: Medal, silver: Medal, gold: Medal];

/** A scenario as a set-up and its save hold it. */
export interface TableScenario extends Scenario {
  readonly goal?: Goal;
  /** The id of the challenge that it was copied from. */
  readonly challenge?: string;
}
