import type { PlantCard } from '../../../rules/carbon/cards';
import { cardText } from '../../text/cards';

/** A card always bears the same fact, and copies numbered in a row bear different ones. */
export function plantFact({ id, source }: PlantCard): string {
  const facts = cardText.facts[source];
  const sum = [...id].reduce((total, letter) => total + letter.charCodeAt(0), 0);
  return facts[sum % facts.length]!;
}
