import { createContext, use, type ComponentType } from 'react';
import type { Shape } from '../../../physics/block';
import type { CarbonRules } from '../../../rules/carbon/rules';
import type { Terms } from '../../../rules/carbon/terms';
import type { CarbonView } from '../../../rules/carbon/view';
import type { Vocabulary } from './words/vocabulary';

/** What sets one tower game's table apart from the other's, beyond what its view says. */
export interface Edition {
  readonly rules: CarbonRules;
  readonly shape: Shape;
  readonly words: Vocabulary;
  /** A card that lies beside the city deck all game. */
  readonly reference?: { readonly name: string; readonly Card: ComponentType<{ terms: Terms }> };
  /** That the cities are about to end the game, or `null` if they are not. */
  readonly lastCities?: (view: CarbonView) => string | null;
}

export const EditionContext = createContext<Edition | null>(null);

export function useEdition(): Edition {
  const edition = use(EditionContext);
  if (!edition) throw new Error('This part belongs inside a tower game’s screen.');
  return edition;
}
