import { Pencil } from 'lucide-react';
import type { NamedDeck } from '../../../../games/carbon/deck-file';
import type { FieldsProps } from '../../../kit/box';
import { Button } from '../../../kit/Button';
import { FileChoice } from '../../../kit/own-files/FileChoice';
import { goToWorkshop } from '../../../kit/route';
import { decksText as text } from '../words/decks';

/** What a tower game adds to the set-up. */
export function DeckFields({ title, file }: FieldsProps<object, NamedDeck>) {
  const details = ({ cards }: NamedDeck, addedAt: number) => text.details(cards, addedAt);
  const { game, chosen } = file;
  const address = new URLSearchParams({
    workshop: 'deck',
    for: game,
    ...(chosen && { own: chosen.id }),
  });
  const editor = (
    <Button icon={Pencil} onClick={() => goToWorkshop(`?${address}`)}>
      {chosen ? text.edit : text.openEditor}
    </Button>
  );
  const words = { ...text, template: text.template(title), details };
  return <FileChoice {...file} words={words} editor={editor} />;
}
