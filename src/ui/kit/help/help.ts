import type { ReactNode } from 'react';

/** One tab of the rules. */
export interface Chapter {
  readonly title: string;
  readonly page: ReactNode;
}

export interface ShortcutGroup {
  readonly title: string;
  readonly shortcuts: readonly { readonly keys: readonly string[]; readonly does: string }[];
}

/** What a game puts in the help dialog. It is also shown on the shelf, where there is no match. */
export interface Help {
  readonly chapters: readonly Chapter[];
  /** In their place, in a match that was dealt from the players' own file. It is given a view. */
  chaptersForOwnFile?(view: unknown): readonly Chapter[];
  /** The game's own keys. */
  readonly shortcuts: readonly ShortcutGroup[];
}
