import { ActionCardFace } from '../../games/carbon/cards/ActionCardFace';
import { CityCardFace } from '../../games/carbon/cards/CityCardFace';
import { useEdition } from '../../games/carbon/edition';
import { cardText } from '../../games/carbon/words/cards';
import { useEditor } from './editor';
import type { Place } from './edits';
import { actionPreview, cityPreview, termsPreview } from './preview';

/** The game's terms, with the draft's figures for its plants. */
export function useTerms() {
  const { draft, format } = useEditor();
  return termsPreview(draft, format.builtIn.terms);
}

/** The name that is printed on a card. */
export function useNameOf({ list, index }: Place): string {
  const { draft } = useEditor();
  const { words } = useEdition();
  return list === 'cities'
    ? cardText.cityName(cityPreview(draft.cities[index]!))
    : cardText.name(actionPreview(draft.actions[index]!), words);
}

/** A card of the draft, drawn by the table's own components. */
export function Face({ place: { list, index } }: { readonly place: Place }) {
  const { draft } = useEditor();
  const terms = useTerms();
  return list === 'cities' ? (
    <CityCardFace city={cityPreview(draft.cities[index]!)} />
  ) : (
    <ActionCardFace card={actionPreview(draft.actions[index]!)} terms={terms} />
  );
}
