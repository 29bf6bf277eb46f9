import { useMemo } from 'react';
import { builtInDeck, deckText } from '../../../../files/deck-file';
import type { GameId } from '../../../../games/catalogue';
import type { NamedDeck } from '../../../../match/setup';
import { savedDecks } from '../../../../storage/saved-decks';
import { FileList, type FileChoice, type FileKind } from '../../../kit/own-files/FileList';
import { shellText } from '../../../kit/words/shell';
import { decksText as text } from '../words/decks';

function decksOf(game: GameId): FileKind<NamedDeck> {
  const name = text.template(shellText.games[game].title);
  return {
    drawer: savedDecks(game),
    template: async () => ({ ...(await builtInDeck(game)), name }),
    textOf: deckText,
    words: { ...text, details: ({ cards }, addedAt) => text.details(cards, addedAt) },
  };
}

export interface DeckListProps extends FileChoice<NamedDeck> {
  readonly game: GameId;
}

export function DeckList({ game, ...choice }: DeckListProps) {
  return <FileList kind={useMemo(() => decksOf(game), [game])} {...choice} />;
}
