import type { PlantCard } from '../../../../rules/carbon/cards';
import { cardText } from '../words/cards';
import { pickFor } from './pick-for';

export function plantFact({ id, source }: PlantCard): string {
  return pickFor(id, cardText.facts[source]);
}
