import { lazy } from 'react';
import { FileFold } from '../../../kit/own-files/FileFold';
import { decksText as text } from '../words/decks';
import type { DeckListProps } from './DeckList';

const DeckList = lazy(async () => ({ default: (await import('./DeckList')).DeckList }));

export function DeckChoice(props: DeckListProps) {
  const deck = props.chosen?.content;
  return (
    <FileFold title={text.title} chosen={deck ? deck.name || text.unnamed : text.builtIn}>
      <DeckList {...props} />
    </FileFold>
  );
}
