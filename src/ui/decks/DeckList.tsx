import { useEffect, useState } from 'react';
import { builtInDeck, checkDeck, deckText } from '../../files/deck-file';
import type { GameId } from '../../games/catalogue';
import {
  deleteDeck,
  listDecks,
  newDeckEntry,
  writeDeck,
  type SavedDeck,
} from '../../store/saved-decks';
import { download, downloadJson } from '../parts/download';
import { ImportButton } from '../parts/ImportButton';
import { causeOf } from '../shell/Notice';
import { decksText as text } from '../text/decks';
import { shellText } from '../text/shell';
import { DeckRow } from './DeckRow';
import styles from './decks.module.css';

export interface DeckListProps {
  readonly game: GameId;
  /** `null` for the built-in deck. */
  readonly chosen: SavedDeck | null;
  readonly onChoose: (deck: SavedDeck | null) => void;
}

async function exportBuiltIn(game: GameId): Promise<void> {
  const name = text.template(shellText.games[game].title);
  download(name, 'json', deckText({ ...(await builtInDeck(game)), name }));
}

function exportSaved({ deck, file }: SavedDeck): void {
  if (deck) download(deck.name || text.unnamed, 'json', deckText(deck));
  else downloadJson(text.damaged, file);
}

/** A game's decks: to choose from, export, import and delete. */
export function DeckList({ game, chosen, onChoose }: DeckListProps) {
  const [saved, setSaved] = useState<readonly SavedDeck[]>([]);
  const [problem, setProblem] = useState<string | null>(null);

  // Blocked storage holds no decks. The warning comes when there is one to lose.
  useEffect(() => void listDecks(game).then(setSaved, () => setSaved([])), [game]);

  async function add(file: unknown) {
    const entry = newDeckEntry(await checkDeck(file, game), Date.now());
    setProblem(
      await writeDeck(entry).then(
        () => null,
        () => text.notKept,
      ),
    );
    setSaved((others) => [...others, entry]);
    onChoose(entry);
  }

  async function remove({ id }: SavedDeck) {
    await deleteDeck(id);
    setSaved((all) => all.filter((entry) => entry.id !== id));
    if (chosen?.id === id) onChoose(null);
  }

  return (
    <div className={styles.list}>
      <p>{text.about}</p>
      <DeckRow
        name={text.builtIn}
        details={text.ourDesign}
        chosen={chosen === null}
        onChoose={() => onChoose(null)}
        onExport={() => void exportBuiltIn(game).catch((error) => setProblem(causeOf(error)))}
      />
      {saved.map((entry) => (
        <DeckRow
          key={entry.id}
          name={entry.deck ? entry.deck.name || text.unnamed : text.damaged}
          details={entry.deck ? text.details(entry.deck.cards, entry.addedAt) : entry.fault}
          chosen={chosen?.id === entry.id}
          onChoose={entry.deck && (() => onChoose(entry))}
          onExport={() => exportSaved(entry)}
          onDelete={() => void remove(entry).catch(() => setProblem(text.notDeleted))}
        />
      ))}
      <ImportButton onRead={add} onFault={(file, cause) => setProblem(text.badFile(file, cause))}>
        {text.import}
      </ImportButton>
      {problem && (
        <p key={problem} ref={bringIntoView} className={styles.problem} role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}

function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'center' });
}
