import { useEffect, useState } from 'react';
import { useErrorBoundary } from 'react-error-boundary';
import type { NamedDeck } from '../../games/carbon/deck-file';
import { CATALOGUE, TOWER_GAME_IDS, type GameId } from '../../games/catalogue';
import type { Choices } from '../../match/setup';
import type { Deck } from '../../rules/carbon/cards';
import { ownFilesOf } from '../../storage/own-files';
import { decksText } from '../games/carbon/words/decks';
import { tellApart } from '../kit/tell-apart';

export interface OfferedDeck {
  /** `null` for the built-in one. */
  readonly id: string | null;
  readonly title: string;
  readonly cards: Deck;
  /** What puts it into a game. */
  readonly choices: Choices;
}

async function decksOf(game: GameId): Promise<OfferedDeck[]> {
  const { cards } = (await CATALOGUE[game].load()).file!.builtIn as NamedDeck;
  // Blocked storage holds no decks.
  const files = await ownFilesOf(game)
    .list()
    .catch(() => []);
  const own = files.flatMap(({ id, file, content }) => {
    if (!content) return [];
    const title = content.name || decksText.unnamed;
    return { id, title, cards: (content as NamedDeck).cards, choices: { deck: file } };
  });
  const decks = [{ id: null, title: decksText.builtIn, cards, choices: {} }, ...own];
  return tellApart(decks.map(({ title }) => title)).map((title, row) => ({
    ...decks[row]!,
    title,
  }));
}

/**
 * The built-in deck, and then the players' own. It is `null` while they are being read, which is
 * done once for both games, so that a change of game keeps the page as it is.
 */
export function useDecks(game: GameId): readonly OfferedDeck[] | null {
  const [all, setAll] = useState<OfferedDeck[][]>([]);
  const { showBoundary } = useErrorBoundary();
  useEffect(
    () => void Promise.all(TOWER_GAME_IDS.map(decksOf)).then(setAll, showBoundary),
    [showBoundary],
  );
  return all[TOWER_GAME_IDS.indexOf(game)] ?? null;
}

/** One that has been deleted gives way to the built-in one. */
export function deckWith(id: string | null, decks: readonly OfferedDeck[]): OfferedDeck {
  return decks.find((deck) => deck.id === id) ?? decks[0]!;
}
