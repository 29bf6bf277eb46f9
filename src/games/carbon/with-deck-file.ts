// The readers of decks are kept apart from a game, as one with the built-in deck never needs them.

import type { CarbonRules } from '../../rules/carbon/rules';
import type { CarbonTypes } from '../../rules/carbon/types';
import type { Game } from '../game';
import { deckFormat, type BuiltInDeck } from './deck-file';

export function withDeckFile(
  game: Game<CarbonTypes>,
  rules: CarbonRules,
  builtIn: BuiltInDeck,
): Game<CarbonTypes> {
  const file = deckFormat(rules, builtIn);
  return { ...game, file, sheet: async () => (await import('./deck-sheet')).deckSheet(file) };
}
