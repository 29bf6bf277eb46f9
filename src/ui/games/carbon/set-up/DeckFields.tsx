import type { NamedDeck } from '../../../../games/carbon/deck-file';
import type { FieldsProps } from '../../../kit/box';
import { FileChoice } from '../../../kit/own-files/FileChoice';
import { decksText as text } from '../words/decks';

/** What a tower game adds to the set-up. */
export function DeckFields({ title, file }: FieldsProps<object, NamedDeck>) {
  const details = ({ cards }: NamedDeck, addedAt: number) => text.details(cards, addedAt);
  return <FileChoice {...file} words={{ ...text, template: text.template(title), details }} />;
}
