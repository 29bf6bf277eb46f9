import {
  countPlants,
  ENERGY_SOURCES,
  type ActionCard,
  type CityCard,
  type EnergySource,
} from '../../../../rules/carbon/cards';
import type { CarbonView } from '../../../../rules/carbon/view';
import type { Seat } from '../../../../rules/core/contract';
import type { Thing } from '../choice/choice';

/** One card to read, and how many of it have been built if it stands for a seat's plants. */
export interface Page {
  readonly card: ActionCard | CityCard;
  readonly built?: number;
}

export type Reading = Thing | { readonly kind: 'reference' } | ({ readonly kind: 'page' } & Page);

/** Any card of this plant. Somebody's own deck may have none. */
export function plantCard(view: CarbonView, source: EnergySource): ActionCard | undefined {
  return view.cardList.actions.find((card) => card.type === 'plant' && card.source === source);
}

/** All that lies face up before a seat. */
export function holdingsOf(view: CarbonView, seat: Seat): Page[] {
  const { plants, cities } = view.players[seat]!;
  const kinds = ENERGY_SOURCES.flatMap((source) => {
    const card = plants.find((plant) => plant.source === source);
    return card ? { card, built: countPlants(plants, source) } : [];
  });
  return [...kinds, ...(cities ?? []).map((card) => ({ card }))];
}
