// Decks with changes that were never saved. They are in localStorage, which has taken each
// keystroke by the time that the page can close.

import * as v from 'valibot';
import { firstDifference } from '../input/first-difference';
import { readItem, rereadItem } from './browser-storage';
import { persistedStore } from './persisted-store';

const DRAFT = v.object({
  /** That of the deck among one's own, which it may not have joined yet. */
  id: v.string(),
  /** A deck's file, which need not make a game. */
  file: v.unknown(),
  changedAt: v.number(),
});

export const DECK_DRAFTS = v.looseObject({
  version: v.fallback(v.number(), 1),
  /** One that is damaged does not cost the others. */
  drafts: v.pipe(
    v.fallback(v.array(v.unknown()), []),
    v.transform((drafts) => drafts.filter((draft) => v.is(DRAFT, draft))),
  ),
});
type DeckDrafts = v.InferOutput<typeof DECK_DRAFTS>;

export const deckDrafts = persistedStore('deck-drafts', DECK_DRAFTS);

// A page that Back brings out of the browser's cache has heard of no change since it was left, and
// would write its old drafts over the later ones.
globalThis.addEventListener?.('pageshow', (event) => {
  const { persisted } = event as PageTransitionEvent;
  if (persisted && readItem('deck-drafts')) rereadItem('deck-drafts');
});

const draftsWithout = (id: string) => deckDrafts.getState().drafts.filter((each) => each.id !== id);

/** Answers false if storage refused it, so that it lasts only for this visit. */
export function keepDeckDraft(id: string, file: object): boolean {
  const drafts = [{ id, file, changedAt: Date.now() }, ...draftsWithout(id)];
  deckDrafts.setState({ drafts });
  const stored = v.safeParse(DECK_DRAFTS, readItem('deck-drafts'));
  return stored.success && !firstDifference(stored.output.drafts[0], drafts[0]);
}

export function dropDeckDraft(id: string): void {
  deckDrafts.setState({ drafts: draftsWithout(id) });
}

/** The drafts of both. Another draft of the same deck becomes a deck of its own. */
export function mergeDeckDrafts(here: DeckDrafts, restored: DeckDrafts): DeckDrafts {
  const added = restored.drafts
    .filter(({ file }) => here.drafts.every((ours) => firstDifference(ours.file, file)))
    .map((draft) => {
      let { id } = draft;
      while (here.drafts.some((ours) => ours.id === id)) id += `~${draft.changedAt}`;
      return { ...draft, id };
    });
  return { ...here, drafts: [...here.drafts, ...added] };
}
