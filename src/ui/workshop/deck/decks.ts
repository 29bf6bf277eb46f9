// The decks that this browser holds, saved or not, and the ways in which another comes to be opened.

import { formatOf, loadFormat } from '../../../files/game-file';
import { DECK_GAMES, deckFileOf, type DeckFormat } from '../../../games/carbon/deck-file';
import { InputError } from '../../../input/input-error';
import { deckDrafts, dropDeckDraft } from '../../../storage/deck-drafts';
import { ownFilesOf } from '../../../storage/own-files';
import { BOXES } from '../../games/boxes';
import { decksText } from '../../games/carbon/words/decks';
import { draftFrom, isSame, type Draft } from './draft';

export interface Deck {
  /** The same for its draft and among one's own decks. */
  readonly id: string;
  readonly format: DeckFormat;
  /** As it stands, with any changes that are not saved. */
  readonly draft: Draft;
  readonly saved: { readonly draft: Draft; readonly addedAt: number } | null;
}

export interface ListedDeck extends Deck {
  readonly changedAt: number;
}

export type Standing = 'builtIn' | 'unsaved' | 'saved' | 'changed';

const formatFor = async (game: Draft['game']) => (await loadFormat(game, 'deck')) as DeckFormat;

/** The built-in deck, under the name that one's own begins with. */
function templateOf(format: DeckFormat): Draft {
  const name = decksText.template(BOXES[format.builtIn.game].title);
  return draftFrom(deckFileOf({ ...format.builtIn, name }), format);
}

export function standingOf({ format, draft, saved }: Deck): Standing {
  if (saved) return isSame(draft, saved.draft) ? 'saved' : 'changed';
  return isSame(draft, templateOf(format)) ? 'builtIn' : 'unsaved';
}

export const titleOf = ({ name }: Draft) => name.trim() || decksText.unnamed;

/** `null` if it is another game's, or is damaged. It stays in storage, and so in the backup. */
export function storedDraft(file: unknown, format: DeckFormat): Draft | null {
  try {
    return draftFrom(file, format);
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

async function decksOf(game: Draft['game']): Promise<ListedDeck[]> {
  const format = await formatFor(game);
  // Blocked storage holds nothing. The warning comes when there is something to lose.
  const own = await ownFilesOf(game)
    .list()
    .catch(() => []);
  const decks = new Map<string, ListedDeck>();
  for (const { id, file, addedAt } of own) {
    const draft = storedDraft(file, format);
    if (draft) decks.set(id, { id, format, draft, saved: { draft, addedAt }, changedAt: addedAt });
  }
  for (const { id, file, changedAt } of deckDrafts.getState().drafts) {
    const draft = storedDraft(file, format);
    if (draft) decks.set(id, { id, format, draft, saved: decks.get(id)?.saved ?? null, changedAt });
  }
  return [...decks.values()];
}

/** The latest first. */
export async function listDecks(): Promise<ListedDeck[]> {
  const decks = await Promise.all(DECK_GAMES.map(decksOf));
  return decks.flat().toSorted((a, b) => b.changedAt - a.changedAt);
}

/** It has an id of its own, so it takes the place of no other. */
export function unsavedDeck(format: DeckFormat, draft = templateOf(format)): Deck {
  return { id: ownFilesOf(draft.game).newId(), format, draft, saved: null };
}

export const newDeck = async (game: Draft['game']) => unsavedDeck(await formatFor(game));

/** For a file or a link. One that is here already is not listed twice. */
export async function deckBrought(file: unknown): Promise<Deck> {
  const format = (await formatOf(file, 'deck')) as DeckFormat;
  const draft = draftFrom(file, format);
  const known = (await listDecks()).find((deck) => isSame(deck.draft, draft));
  return known ?? unsavedDeck(format, draft);
}

export async function deleteDeck({ id, draft, saved }: Deck): Promise<void> {
  if (saved) await ownFilesOf(draft.game).delete(id);
  dropDeckDraft(id);
}
