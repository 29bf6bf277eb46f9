// The open deck: its history, its faults, and the card that is picked.

import { createContext, use } from 'react';
import { useStore } from 'zustand';
import { createStore } from 'zustand/vanilla';
import type { DeckFileFault } from '../../../games/carbon/deck-faults';
import { deckDrafts, dropDeckDraft, keepDeckDraft } from '../../../storage/deck-drafts';
import { ownFilesOf, type OwnFile } from '../../../storage/own-files';
import { standingOf, storedDraft, type Deck, type Standing } from './decks';
import { isSame, type Draft } from './draft';
import { placeOfChange, placesOf, type Place } from './edits';

const MOST_UNDOS = 500;

interface EditorState extends Deck {
  readonly standing: Standing;
  readonly faults: readonly DeckFileFault[];
  readonly warnings: readonly DeckFileFault[];
  /** Storage has refused the draft. */
  readonly atRisk: boolean;
  /** `undefined` only in a deck with no cards. */
  readonly picked: Place | undefined;
  /** The drafts that Undo and Redo lead to, the nearest last. */
  readonly past: readonly Draft[];
  readonly future: readonly Draft[];
}

/** By deck, so that a visit to the Game Lab or a game does not end what can be undone. */
const earlierStates = new Map<string, EditorState>();

export const needsDraft = (standing: Standing) => standing === 'unsaved' || standing === 'changed';

export function createEditor(deck: Deck) {
  const { id, format } = deck;
  const judged = (now: Deck) => ({
    standing: standingOf(now),
    faults: format.faults(now.draft),
    warnings: format.warnings(now.draft),
  });
  const earlier = earlierStates.get(id);
  const {
    past = [],
    future = [],
    picked = placesOf(deck.draft)[0],
  } = earlier && isSame(earlier.draft, deck.draft) ? earlier : {};
  const store = createStore<EditorState>(() => ({
    ...deck,
    ...judged(deck),
    atRisk: false,
    picked,
    past,
    future,
  }));
  store.subscribe((state) => earlierStates.set(id, state));
  /** The field that the last change was typed into. */
  let typingIn: string | undefined;

  function update(changes: Partial<EditorState>): void {
    store.setState({ ...changes, ...judged({ ...store.getState(), ...changes }) });
  }

  function keep(): void {
    const { draft, standing } = store.getState();
    if (!needsDraft(standing)) dropDeckDraft(id);
    store.setState({ atRisk: needsDraft(standing) && !keepDeckDraft(id, draft) });
  }

  /** The pick goes to the card that has changed, unless that is known to be the picked one. */
  function show(draft: Draft, history: Pick<EditorState, 'past' | 'future'>, stays = false): void {
    const before = store.getState();
    const wanted = (stays ? undefined : placeOfChange(before.draft, draft)) ?? before.picked;
    const places = placesOf(draft);
    update({ ...history, draft, picked: places.find((each) => isSame(each, wanted)) ?? places[0] });
  }

  function addStep(draft: Draft, field?: string): void {
    const before = store.getState();
    const goesOn = field !== undefined && field === typingIn;
    const steps = goesOn ? before.past : [...before.past, before.draft].slice(-MOST_UNDOS);
    const sameRows = placesOf(draft).length === placesOf(before.draft).length;
    typingIn = field;
    show(draft, { past: steps, future: [] }, sameRows);
  }

  function travel(from: 'past' | 'future', to: 'past' | 'future'): void {
    const state = store.getState();
    const draft = state[from].at(-1);
    if (!draft) return;
    typingIn = undefined;
    const history = { past: state.past, future: state.future };
    history[from] = state[from].slice(0, -1);
    history[to] = [...state[to], state.draft];
    show(draft, history);
    keep();
  }

  /** It throws if the draft has a fault. */
  async function asOwnFile(): Promise<OwnFile> {
    const { draft, saved } = store.getState();
    return { ...(await ownFilesOf(draft.game).admit(draft, saved?.addedAt ?? Date.now())), id };
  }

  // One that a file or a link has brought is not in storage yet.
  const isKept = deckDrafts.getState().drafts.some((kept) => kept.id === id);
  if (!isKept && store.getState().standing === 'unsaved') keep();

  return {
    store,
    asOwnFile,
    /** All that is typed into one `field` without a break is one step to undo. */
    edit(draft: Draft, field?: string): void {
      if (isSame(draft, store.getState().draft)) return;
      addStep(draft, field);
      keep();
    },
    undo: () => travel('past', 'future'),
    redo: () => travel('future', 'past'),
    pick(place: Place): void {
      typingIn = undefined;
      store.setState({ picked: place });
    },
    /** Puts a draft that has no faults among one's own decks. It throws if storage refuses. */
    async save(): Promise<void> {
      const { draft } = store.getState();
      const own = await asOwnFile();
      await ownFilesOf(draft.game).write(own);
      typingIn = undefined;
      update({ saved: { draft, addedAt: own.addedAt } });
      keep();
    },
    /** Takes over the changes that another tab makes to this deck, until the result is called. */
    followOtherTabs: () =>
      deckDrafts.subscribe(({ drafts }) => {
        const { draft, atRisk } = store.getState();
        const kept = drafts.find((each) => each.id === id);
        const theirs =
          kept && !atRisk && !isSame(kept.file, draft) && storedDraft(kept.file, format);
        if (theirs) addStep(theirs, 'another tab');
      }),
  };
}

export type Editor = ReturnType<typeof createEditor>;

export const EditorContext = createContext<Editor | null>(null);

/** The editor's state, and all that can be done with it. */
export function useEditor(): Editor & EditorState {
  const editor = use(EditorContext)!;
  return { ...editor, ...useStore(editor.store) };
}
