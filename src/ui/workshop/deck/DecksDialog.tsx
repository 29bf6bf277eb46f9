import { CopyPlus, Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { withSuffix } from '../../../files/preset-file';
import { DECK_GAMES } from '../../../games/carbon/deck-file';
import { dropDeckDraft } from '../../../storage/deck-drafts';
import { BOXES } from '../../games/boxes';
import { decksText } from '../../games/carbon/words/decks';
import { bringIntoView } from '../../kit/bring-into-view';
import { Button, ButtonRow, IconButton } from '../../kit/Button';
import { CommitButton } from '../../kit/CommitButton';
import { Dialog } from '../../kit/Dialog';
import { ImportButton } from '../../kit/ImportButton';
import { tellApart } from '../../kit/tell-apart';
import { ownFilesText } from '../../kit/words/own-files';
import { savesText } from '../../kit/words/saves';
import sheets from '../sheets.module.css';
import rows from '../tower/presets/presets.module.css';
import type { Opening } from './address';
import {
  deckBrought,
  deleteDeck,
  listDecks,
  newDeck,
  standingOf,
  titleOf,
  unsavedDeck,
  type ListedDeck,
} from './decks';
import { copiesOf } from './draft';
import { useEditor } from './editor';
import { editorText } from './words/editor';

const text = editorText.decks;

interface DeckRowProps {
  readonly deck: ListedDeck;
  readonly title: string;
  readonly onOpen: (opening: Opening) => void;
  readonly onDiscard: () => void;
  readonly onDelete: () => void;
}

function DeckRow({ deck, title, onOpen, onDiscard, onDelete }: DeckRowProps) {
  const { id, format, draft, changedAt } = deck;
  const isOpen = useEditor().id === id;
  const [doomed, setDoomed] = useState(false);
  const standing = standingOf(deck);
  const contents = editorText.contents(draft.actions.flatMap(copiesOf).length, draft.cities.length);
  const duplicate = () =>
    onOpen({ deck: unsavedDeck(format, { ...draft, name: withSuffix(draft.name, text.copy) }) });
  return (
    <li className={rows.saved}>
      <Button className={rows.open} aria-current={isOpen} onClick={() => onOpen({ deck })}>
        <bdi>{title}</bdi>{' '}
        <small>
          {text.details(
            editorText.standing[standing],
            BOXES[draft.game].title,
            contents,
            changedAt,
          )}
        </small>
      </Button>
      {doomed && standing === 'changed' && (
        <CommitButton tone="plain" onCommit={onDiscard}>
          {text.discard}
        </CommitButton>
      )}
      {doomed && (
        <CommitButton tone="danger" onCommit={onDelete}>
          {savesText.deleteForGood}
        </CommitButton>
      )}
      <IconButton label={text.duplicate(title)} icon={CopyPlus} onClick={duplicate} />
      <IconButton
        label={ownFilesText.delete(title)}
        icon={Trash2}
        aria-expanded={doomed}
        onClick={() => setDoomed(!doomed)}
      />
    </li>
  );
}

interface DecksDialogProps {
  readonly listed: readonly ListedDeck[];
  readonly onOpen: (opening: Opening) => void;
  readonly onClose: () => void;
}

/** Every deck and draft, and the ways to another. Opening one never costs the one before it. */
export function DecksDialog({ listed, onOpen, onClose }: DecksDialogProps) {
  const open = useEditor();
  const [decks, setDecks] = useState(listed);
  const [problem, setProblem] = useState<string | null>(null);
  const titles = tellApart(decks.map(({ draft }) => titleOf(draft)));

  async function discard({ id, saved }: ListedDeck) {
    // In the open deck, this is one more step that can be undone.
    if (id === open.id) open.edit(saved!.draft);
    else dropDeckDraft(id);
    setDecks(await listDecks());
  }

  async function remove(deck: ListedDeck) {
    await deleteDeck(deck);
    if (deck.id === open.id) onOpen({ deck: unsavedDeck(deck.format) });
    else setDecks(await listDecks());
  }

  async function bring(file: unknown) {
    onOpen({ deck: await deckBrought(file), notice: { message: editorText.notices.imported } });
  }

  return (
    <Dialog title={text.title} wide onClose={onClose}>
      {decks.length === 0 && <p>{text.none}</p>}
      <ul className={rows.list}>
        {decks.map((deck, row) => (
          <DeckRow
            key={`${deck.id} ${deck.changedAt}`}
            deck={deck}
            title={titles[row]!}
            onOpen={onOpen}
            onDiscard={() => void discard(deck)}
            onDelete={() => void remove(deck).catch(() => setProblem(decksText.notDeleted))}
          />
        ))}
      </ul>
      <ButtonRow>
        {DECK_GAMES.map((game) => (
          <Button
            key={game}
            icon={Plus}
            onClick={async () => onOpen({ deck: await newDeck(game) })}
          >
            {text.begin(BOXES[game].title)}
          </Button>
        ))}
        <ImportButton
          kind="deck"
          onRead={bring}
          onFault={(file, cause) => setProblem(savesText.notImported(file, cause))}
        >
          {decksText.import}
        </ImportButton>
      </ButtonRow>
      {problem && (
        <p key={problem} ref={bringIntoView} className={sheets.callout} role="alert">
          {problem}
        </p>
      )}
    </Dialog>
  );
}
