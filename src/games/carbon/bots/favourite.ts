// A bot's taste for one source of energy.

import { FUELLED_SOURCES, type ActionCard } from '../../../rules/carbon/cards';

export const FAMILIES = [...FUELLED_SOURCES, 'green'] as const;
export type Family = (typeof FAMILIES)[number];

export interface Favourite {
  readonly family: Family;
  /** The points a turn that it sees in each unit of that family's output, beyond what it earns. */
  readonly liking: number;
  /** The output that it accepts from other plants, for each unit from its favourites. */
  readonly allowance: number;
  /** The points a turn that it gives up for each unit beyond that. */
  readonly distaste: number;
}

/** The family of a plant, or of the plants that burn a fuel. */
export function familyOf(card: ActionCard): Family | null {
  if (card.type === 'event') return null;
  if (card.type === 'resource') return card.fuel;
  return FUELLED_SOURCES.find((source) => source === card.source) ?? 'green';
}

/** The `income` of some plants as it seems to the bot, given each family's output. */
export function withTaste(
  income: number,
  { family, liking, allowance, distaste }: Favourite,
  output: (family: Family) => number,
): number {
  const own = output(family);
  const others = FAMILIES.reduce((total, each) => total + output(each), -own);
  return income + liking * own - distaste * Math.max(0, others - allowance * own);
}
