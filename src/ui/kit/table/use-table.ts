// The state of every table: what the host has told it, and the move that a person is putting
// together. That draft lives in the page alone, so it can always be backed out of.

import { createContext, use, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import type { Hint } from '../../../games/bot';
import type { ClientState } from '../../../match/client';
import type { GameTypes } from '../../../rules/core/contract';
import type { TableProps } from '../game-screen';
import { useUndoOfPick } from '../use-undo';

export interface TableState<
  G extends GameTypes = GameTypes,
  Draft = unknown,
  Advice extends Hint = Hint,
> extends TableProps<G> {
  readonly state: ClientState<G>;
  /** A person who decides in public is its `viewer`, though it still has none of their secrets. */
  readonly view: G['view'];
  readonly log: readonly G['event'][];
  /** The game waits for a move from this screen. */
  readonly deciding: boolean;
  /** Changes with each decision and each viewer. The draft and the hint are dropped with it. */
  readonly turnKey: string;
  readonly draft: Draft | null;
  /** In words, why the last press came to nothing. */
  readonly refusal: string | null;
  readonly hintStatus: Turn<Draft, Advice>['hintStatus'];
  /** The hint, while the draft is still the one that it made. */
  readonly hint: Advice | null;
  /** Starts the draft afresh. `null` puts it down. */
  pick(this: void, draft: Draft | null): void;
  /** Changes the draft by one step, which Undo can take back. */
  amend(this: void, draft: Draft): void;
  refuse(this: void, reason: string): void;
  /** `null` while no hint is on offer. */
  readonly askForHint: (() => void) | null;
}

/** A game whose moves are all single taps needs neither. */
export interface Drafting<G extends GameTypes, Draft, Advice extends Hint> {
  /** What a decision starts from, if not from nothing. */
  initialDraft?(this: void, view: G['view']): Draft | null;
  /** The hint's move, ready to be confirmed. */
  draftForHint?(this: void, view: G['view'], hint: Advice): Draft | null;
}

/** What a person has done about one decision, short of confirming it. */
interface Turn<Draft, Advice extends Hint> {
  /** The latest is last. Undo goes back through them. */
  readonly drafts: readonly Draft[];
  /** It is shown until the draft or the game's `version` changes. */
  readonly refusal: { readonly text: string; readonly version: number } | null;
  /** `null` again once the draft is changed, as the hint then describes another move. */
  readonly hintStatus: 'thinking' | 'failed' | 'given' | null;
  /** Kept for the whole decision, so that asking again costs nothing. */
  readonly hint: Advice | null;
}

const NEW_TURN = { drafts: [], refusal: null, hintStatus: null, hint: null } as const;

/** A press that leaves the draft as it was gives Undo nothing to take back. */
export function withDraft<Draft>(
  drafts: readonly Draft[],
  initial: Draft | null,
  draft: Draft | null,
): readonly Draft[] {
  const isSame = JSON.stringify(draft) === JSON.stringify(drafts.at(-1) ?? initial);
  return draft === null || isSame ? drafts : [...drafts, draft];
}

/** State that goes back to `initial` whenever `key` changes. A late update to an old key is lost. */
export function useKeyedState<Value>(key: unknown, initial: Value) {
  const [held, setHeld] = useState({ key, value: initial });
  if (held.key !== key) setHeld({ key, value: initial });

  function update(change: (value: Value) => Value) {
    setHeld((now) => (now.key === key ? { key, value: change(now.value) } : now));
  }
  return [held.key === key ? held.value : initial, update] as const;
}

export function useTable<G extends GameTypes, Draft, Advice extends Hint = Hint<G>>(
  props: TableProps<G>,
  { initialDraft, draftForHint }: Drafting<G, Draft, Advice> = {},
): TableState<G, Draft, Advice> {
  const state = useStore(props.client.store);
  const { viewer, inPublic, version } = state;
  const deciding = state.deciding !== null;
  const view = useMemo(
    () => ({ ...(state.view as object), viewer: viewer ?? inPublic }) as G['view'],
    [state.view, viewer, inPublic],
  );

  // While others play, a card that was picked up to be read stays up.
  const turnKey = `${viewer} ${inPublic} ${deciding && state.askedAt}`;
  const [turn, update] = useKeyedState<Turn<Draft, Advice>>(turnKey, NEW_TURN);
  const initial = useMemo(
    () => (deciding && initialDraft ? initialDraft(view) : null),
    [deciding, initialDraft, view],
  );

  function changeDrafts(change: (drafts: readonly Draft[]) => readonly Draft[]) {
    update(({ drafts, hint }) => ({ ...NEW_TURN, drafts: change(drafts), hint }));
  }
  useUndoOfPick(turn.drafts.length > 0 ? () => changeDrafts((all) => all.slice(0, -1)) : null);

  async function askForHint() {
    if (turn.hintStatus === 'thinking') return;
    update((now) => ({ ...now, refusal: null, hintStatus: 'thinking' }));
    try {
      // A message forgets a game's types, but the host answers for the game that it runs.
      const hint = turn.hint ?? ((await props.client.hint()) as Advice | null);
      const draft = hint && draftForHint ? draftForHint(view, hint) : null;
      update((now) => {
        // Whatever was picked in the meantime stands.
        if (!hint || now.hintStatus !== 'thinking') return { ...now, hint, hintStatus: null };
        const drafts = withDraft(now.drafts, initial, draft);
        // A copy, so that the focus goes to a repeated hint as it does to a new one.
        return { drafts, refusal: null, hintStatus: 'given', hint: { ...hint } };
      });
    } catch {
      update((now) => ({ ...now, hintStatus: 'failed' }));
    }
  }

  return {
    ...props,
    state,
    view,
    log: state.log,
    deciding,
    turnKey,
    draft: turn.drafts.at(-1) ?? initial,
    refusal: turn.refusal?.version === version ? turn.refusal.text : null,
    hintStatus: turn.hintStatus,
    hint: turn.hintStatus === 'given' ? turn.hint : null,
    pick: (draft) => changeDrafts(() => (draft === null ? [] : [draft])),
    amend: (draft) => changeDrafts((drafts) => withDraft(drafts, initial, draft)),
    refuse: (text) => update((now) => ({ ...now, refusal: { text, version } })),
    askForHint: deciding && state.remote?.hints !== false ? () => void askForHint() : null,
  };
}

export const TableContext = createContext<unknown>(null);

/** For the parts of a table: what its `TableFrame` was given, with all that the game added. */
export function useTableState<Table = TableState>(): Table {
  return use(TableContext) as Table;
}
