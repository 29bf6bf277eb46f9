import type { ActionCard, Deck, EnergySource } from '../../../../rules/carbon/cards';
import { plants } from '../../../../rules/carbon/print-cards';
import type { Terms } from '../../../../rules/carbon/terms';
import type { OwnRulesText } from '../words/rules';

/** What a tower game's rules are written from. */
export interface Rulebook {
  readonly deck: Deck;
  readonly isOwnDeck?: boolean;
  readonly terms: Terms;
  readonly own: OwnRulesText;
}

export function plantCard(source: EnergySource): ActionCard {
  return plants(source, [0])[0]!;
}
